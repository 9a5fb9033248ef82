// Everything that fixes a timed game. The presets fill it in; config_fields.hpp has the API's field names.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "libgen/columns/clock.hpp"
#include "libgen/columns/legend.hpp"
#include "libgen/columns/readings.hpp"
#include "libgen/columns/rules.hpp"
#include "libgen/columns/scoring.hpp"

namespace dropforge::columns {

enum class GeneratorKind : std::uint8_t { random, strip, none };

/// Where natural rows come from.
struct DropGenerator {
  GeneratorKind kind = GeneratorKind::none;
  double repeat = 0;  ///< Random: the chance that a cell has the colour of the one it pushes down.
  std::vector<std::string> rows;  ///< Strip: the looping rows, top to bottom.

  bool operator==(const DropGenerator&) const = default;
};

struct DropChance {
  Piece spec;
  double chance = 0;

  bool operator==(const DropChance&) const = default;
};

struct DropLevel {
  double push_interval = 6;
  std::vector<DropChance> specials;
  std::optional<double> repeat;  ///< Overrides the generator's.

  bool operator==(const DropLevel&) const = default;
};

struct DropLevels {
  std::vector<DropLevel> table{DropLevel{}};  ///< The last row repeats.
  int start = 1;
  int every = 0;  ///< Pieces a level in endless play, or 0 to stay on one level.

  bool operator==(const DropLevels&) const = default;
};

enum class ObjectiveKind : std::uint8_t { endless, quota, time, clear };

struct DropObjective {
  ObjectiveKind kind = ObjectiveKind::endless;
  int count = 0;       ///< Quota: pieces a level.
  double seconds = 0;  ///< Time: the length of the game.

  bool operator==(const DropObjective&) const = default;
};

struct DropStage {
  std::string name;
  std::vector<std::string> board;
  std::optional<int> throws;      ///< Overrides DropLimits, so 0 lifts the limit.
  std::optional<double> seconds;  ///< Likewise.

  bool operator==(const DropStage&) const = default;
};

/// 0 means none.
struct DropLimits {
  int throws = 0;
  double seconds = 0;
  /// The push interval once time is up. Without it, or without rows, the game is lost.
  double fast_push = 0;

  bool operator==(const DropLimits&) const = default;
};

struct DropClown {
  int start = 0;
  bool wrap = false;

  bool operator==(const DropClown&) const = default;
};

struct DropAttack {
  std::vector<int> table{kMd3AttackLines.begin(), kMd3AttackLines.end()};
  int min_chain = 2;

  bool operator==(const DropAttack&) const = default;
};

struct DropGarbage {
  int cap = 8;

  bool operator==(const DropGarbage&) const = default;
};

struct DropConfig {
  int cols = 8;
  int rows = 10;
  int colours = 5;
  DropRules rules;
  DropTiming timing;
  Legend legend = drop_legend();
  int start_rows = 0;
  std::optional<std::vector<std::string>> board;  ///< For every level that no stage gives a board.
  DropGenerator generator;
  DropLevels levels;
  DropObjective objective;
  std::vector<DropStage> stages;
  DropLimits limits;
  DropClown clown;
  DropScoring scoring;
  DropAttack attack;
  DropGarbage garbage;
  std::int64_t seed = 1;
  /// Ours and not the API's, so it has no row in the table of fields.
  DropReadings readings = {};

  /// Points into this config.
  BoardFormat board_format() const { return {cols, rows, colours, &legend}; }
  bool has_natural_rows() const { return generator.kind != GeneratorKind::none; }
  bool operator==(const DropConfig&) const = default;
};

/// The config's limits, with those that the stage sets in their place.
inline DropLimits limits_of(const DropConfig& config, const DropStage& stage) {
  return {stage.throws.value_or(config.limits.throws), stage.seconds.value_or(config.limits.seconds),
          config.limits.fast_push};
}

/// parseBoard, as the API page has it. As a template it leaves a braced first argument to mean a BoardFormat.
Board parse_board(const std::same_as<DropConfig> auto& config, const std::vector<std::string>& rows) {
  return parse_board(config.board_format(), rows);
}

}  // namespace dropforge::columns
