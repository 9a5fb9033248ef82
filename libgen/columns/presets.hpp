// Ready-made configs: Magical Drop in three rule sets and three modes, and the Drop Puzzle.
// docs/timed-game.md lists the numbers here that the API page does not give.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "libgen/columns/config.hpp"
#include "libgen/columns/drop_puzzles.hpp"

namespace dropforge::columns {

enum class DropDifficultyName : std::uint8_t { easy, normal, arcade };
enum class DropRuleSet : std::uint8_t { md1, md2, md3 };
inline constexpr std::array<std::string_view, 3> kDropRuleSets = {"md1", "md2", "md3"};
enum class MagicalDropMode : std::uint8_t { endless, quota, time };

struct DropDifficulty {
  double push_scale = 1;  ///< Multiplies every push interval.
  int level_every = 0;
  int quota = 0;
  int extra_throws = 0;  ///< Over par.
  double puzzle_seconds = 0;
};

/// DROP_DIFFICULTY, indexed by DropDifficultyName.
inline constexpr std::array<DropDifficulty, 3> kDropDifficulty = {
    {{1.6, 80, 60, 2, 0}, {1.25, 60, 100, 1, 120}, {1, 50, 150, 0, 60}}};

constexpr const DropDifficulty& drop_difficulty(DropDifficultyName name = DropDifficultyName::normal) {
  return kDropDifficulty.at(static_cast<std::size_t>(name));
}

/// A field left empty takes its value from the rule set or the difficulty.
struct MagicalDropOptions {
  MagicalDropMode mode = MagicalDropMode::endless;
  DropRuleSet rules = DropRuleSet::md3;
  DropDifficultyName difficulty = DropDifficultyName::normal;
  int level = 1;
  std::int64_t seed = 1;
  int cols = 7;
  std::optional<int> rows;
  int colours = 4;
  int start_rows = 5;
  std::optional<bool> wrap;
  std::optional<int> quota;
  double seconds = 120;
  std::optional<int> level_every;
  std::optional<double> push_scale;
};

struct DropPuzzleOptions {
  DropDifficultyName difficulty = DropDifficultyName::normal;
  int stage = 1;
  std::optional<std::vector<DropPuzzle>> stages;  ///< drop_puzzles() if empty.
  int cols = 8;
  int rows = 10;
  bool wrap = true;
};

/// The options of both presets. Each preset reads its own.
struct DropPresetOptions {
  MagicalDropOptions magical_drop;
  DropPuzzleOptions drop_puzzle;
};

std::vector<DropLevel> magical_drop_levels(DropRuleSet rules = DropRuleSet::md3, double push_scale = 1);
DropConfig magical_drop_preset(const MagicalDropOptions& options = {});
/// A stage's own throw or time limit wins over the difficulty's.
DropConfig drop_puzzle_preset(const DropPuzzleOptions& options = {});
/// "magical-drop" or "drop-puzzle". Throws for any other name.
DropConfig drop_preset(std::string_view name, const DropPresetOptions& options = {});

}  // namespace dropforge::columns
