// Decides whether a tower can be won. "Winnable" comes with play that has won it; "unwinnable" is a proof
// over all play within turnSpeed (proof.hpp); anything else is undecided.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "libgen/tower/course.hpp"
#include "libgen/tower/limits.hpp"

namespace dropforge::tower {

enum class Verdict : std::uint8_t { winnable, unwinnable, undecided };
constexpr std::array<std::string_view, 3> names_of(Verdict) {
  return {"winnable", "unwinnable", "undecided"};
}

/// Floors are indices into the config's layers.
struct Decision {
  Verdict verdict = Verdict::winnable;
  /// A win from the start that DropTower has confirmed, if one was found. A checkpoint may still fail.
  Replay replay;
  /// The floor that cannot be passed, or that the search did not get past.
  int floor = 0;
  /// Why the tower is unwinnable or undecided, as a sentence without a capital or a full stop.
  std::string reason;
  /// The floor of the checkpoint that the verdict is about, if it is not about the start.
  std::optional<int> checkpoint;
  /// For an unwinnable tower: the proof does not cover a drag faster than turnSpeed.
  bool faster_turn_may_win = false;
  /// For an unwinnable tower: the proof is about one run, and a checkpoint lies before the floor. A retry
  /// from there drops the ball from another height, so a player who loses and retries might get past.
  bool retry_may_win = false;
  /// Whether `replay` keeps kMargin from every edge.
  bool keeps_margin = true;
  /// Where hint() loses or is stuck, from the start or else from `hint_checkpoint`.
  std::optional<int> hint_fails_at;
  std::optional<int> hint_checkpoint;
};

/// Decides a tower from its start, and from each checkpoint of the win that it finds. Throws if the config
/// is invalid.
Decision decide(const TowerConfig& config, const Limits& limits = {});

}  // namespace dropforge::tower
