// What mending does to one level of either game.
#pragma once

#include <optional>

#include "libgen/pack/check_options.hpp"
#include "libgen/pack/mend/changes.hpp"
#include "libgen/pack/mend/drops.hpp"
#include "libgen/pack/result.hpp"
#include "libgen/pack/stage_reader.hpp"

namespace dropforge::pack {

enum class Change : std::uint8_t { none, refreshed, par, broken, replaced, undecided };
constexpr Names<6> names_of(Change) {
  return {"none", "refreshed", "par", "broken", "replaced", "undecided"};
}

template <class Value>
struct Shift {
  Value before{};
  Value after{};
};

struct Mended {
  /// The check of the level as it is written, whose problems say why it is broken or undecided.
  Result result;
  Game game = Game::towers;
  Change change = Change::none;
  std::optional<Shift<int>> par;
  /// A tower's winRate or a stage's difficulty, where the level had one.
  std::optional<Shift<double>> measure;
  /// Idle play wins it and did not before, though its difficulty allows that.
  bool idle_now_wins = false;
  std::string why_replaced;
};

/// What all the levels of a file are mended under.
struct MendPlan {
  const Changes& changes;
  const Drops& drops;
  const StageReader& stages;
  const StatedReadings& readings;
  CheckOptions options;
  bool regenerates = false;
};

/// These note their changes in `text`, which is the level's. They throw for a level that cannot be read.
void mend_tower(const MendPlan& plan, const Level& level, ObjectText& text, Mended& mended);
void mend_stage(const MendPlan& plan, const Level& level, ObjectText& text, Mended& mended);

/// The last step of both, once the claims are in the text: drops fields, marks a generated level that has
/// changed, and tells `refreshed` from `none`.
void finish_level(const MendPlan& plan, const Level& level, bool has_new_setting, ObjectText& text,
                  Mended& mended);

/// The seed of the `nth` try at a level in place of this one. It is far from any range that a pack is made
/// from.
std::uint32_t replacement_seed(std::uint64_t old_seed, int nth);

}  // namespace dropforge::pack
