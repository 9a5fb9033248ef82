#include "libgen/columns/presets.hpp"

#include <algorithm>

#include "libgen/core/error.hpp"

namespace dropforge::columns {
namespace {

constexpr int kLevelCount = 20;

std::vector<DropChance> specials_at(DropRuleSet rules, int level) {
  const double thinning = 1 - 0.03 * (level - 1);
  if (rules == DropRuleSet::md1) return {{Piece::of(DropKind::special), 0.02 * thinning}};

  std::vector<DropChance> specials = {{Piece::of(DropKind::special), 0.015 * thinning},
                                      {Piece::of(DropKind::rainbow), 0.005 * thinning}};
  const auto join_from = [&](int first_level, DropKind kind, double growth) {
    if (level >= first_level) specials.push_back({Piece::of(kind), growth * (level - first_level + 1)});
  };
  join_from(4, DropKind::ice, 0.003);
  join_from(6, DropKind::bubble, 0.002);
  if (rules == DropRuleSet::md3) join_from(8, DropKind::colour_ice, 0.002);
  return specials;
}

DropRules rules_of(DropRuleSet rules) {
  const bool md3 = rules == DropRuleSet::md3;
  return {.special_match = rules == DropRuleSet::md1 ? SpecialMode::separate : SpecialMode::with_normals,
          .special_grab = md3 ? SpecialMode::with_normals : SpecialMode::separate,
          .manual_push = md3,
          .throw_overflow = ThrowOverflow::lose,
          .thaw_keeps_kind = md3};
}

DropObjective objective_of(const MagicalDropOptions& options) {
  if (options.mode == MagicalDropMode::quota) {
    return {.kind = ObjectiveKind::quota,
            .count = options.quota.value_or(drop_difficulty(options.difficulty).quota)};
  }
  if (options.mode == MagicalDropMode::time) return {.kind = ObjectiveKind::time, .seconds = options.seconds};
  return {.kind = ObjectiveKind::endless};
}

}  // namespace

std::vector<DropLevel> magical_drop_levels(DropRuleSet rules, double push_scale) {
  std::vector<DropLevel> table;
  double interval = 6;  // Multiplied step by step, since pow differs between C libraries.
  for (int level = 1; level <= kLevelCount; ++level) {
    table.push_back({std::max(1.2, interval) * push_scale, specials_at(rules, level)});
    interval *= 0.9;
  }
  return table;
}

DropConfig magical_drop_preset(const MagicalDropOptions& options) {
  const DropDifficulty& difficulty = drop_difficulty(options.difficulty);
  const bool endless = options.mode == MagicalDropMode::endless;
  DropConfig config;
  config.cols = options.cols;
  config.rows = options.rows.value_or(options.rules == DropRuleSet::md1 ? 14 : 12);
  config.colours = options.colours;
  config.rules = rules_of(options.rules);
  config.start_rows = options.start_rows;
  config.generator = {.kind = GeneratorKind::random, .repeat = 0.3};
  config.levels = {magical_drop_levels(options.rules, options.push_scale.value_or(difficulty.push_scale)),
                   options.level, endless ? options.level_every.value_or(difficulty.level_every) : 0};
  config.objective = objective_of(options);
  config.clown = {(options.cols - 1) / 2,
                  options.wrap.value_or(options.rules == DropRuleSet::md2 && endless)};
  config.seed = options.seed;
  return config;
}

DropConfig drop_puzzle_preset(const DropPuzzleOptions& options) {
  const DropDifficulty& difficulty = drop_difficulty(options.difficulty);
  DropConfig config;
  config.cols = options.cols;
  config.rows = options.rows;
  config.levels.start = options.stage;
  config.objective.kind = ObjectiveKind::clear;
  config.clown = {(options.cols - 1) / 2, options.wrap};
  for (const DropPuzzle& puzzle : options.stages ? *options.stages : drop_puzzles()) {
    config.stages.push_back({puzzle.name, puzzle.board,
                             puzzle.throws.value_or(puzzle.par + difficulty.extra_throws),
                             puzzle.seconds.value_or(difficulty.puzzle_seconds)});
  }
  return config;
}

DropConfig drop_preset(std::string_view name, const DropPresetOptions& options) {
  if (name == "magical-drop") return magical_drop_preset(options.magical_drop);
  if (name == "drop-puzzle") return drop_puzzle_preset(options.drop_puzzle);
  throw Error("there is no preset \"{}\": the presets are magical-drop and drop-puzzle", name);
}

}  // namespace dropforge::columns
