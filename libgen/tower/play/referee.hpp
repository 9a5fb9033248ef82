// The last word on a win: DropTower plays it, from the start or from a checkpoint.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "libgen/tower/drop_tower.hpp"

namespace dropforge::tower {

/// What a verifier needs to know about a replay.
struct RefereedPlay {
  struct FastTurn {
    Ticks step = 0;
    int floor = 0;
    double rotate = 0;
  };

  Round end;
  /// The round that a retry gives, for each checkpoint taken.
  std::vector<Round> retries;
  /// The first step that turns faster than turnSpeed, even after the round's end or in smash.
  std::optional<FastTurn> too_fast;
  bool keeps_margin = true;  ///< Looked at only in a play from the start.
};

class Referee {
 public:
  /// Throws if the config is invalid.
  explicit Referee(const TowerConfig& config) : tower_(config) {}

  RefereedPlay play(std::span<const Run> replay) { return play_from(Round{}, replay); }
  /// `checkpoint` is one of the `retries` of an earlier play.
  RefereedPlay play_from(const Round& checkpoint, std::span<const Run> replay);

 private:
  DropTower tower_;
};

}  // namespace dropforge::tower
