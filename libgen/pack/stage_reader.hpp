// Reads the stages of a file of any shape.
//
//   const LevelFile file = LevelFile::open(path);
//   const StageReader reader(file, setting_from(flags));
//   const Stage stage = reader.read(file.level(0));
#pragma once

#include <memory>
#include <optional>

#include "libgen/columns/config.hpp"
#include "libgen/pack/level_file.hpp"
#include "libgen/pack/stage_setting.hpp"
#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::pack {

inline constexpr std::size_t kMaxBoardLines = 10'000;  ///< Empty ones may follow the board's rows.
inline constexpr std::size_t kMaxSolutionMoves = 10'000;
inline constexpr std::size_t kMaxGrabsInMove = 2'000;

/// A valid stage, and what its file claims of it.
struct Stage : columns::DropStage {
  std::optional<int> par;
  std::optional<puzzle::Solution> solution;
  /// The stage's `metrics`, unread. It is a view into `source`.
  std::optional<Json> metrics;
  std::optional<JsonDocument> source;

  puzzle::Puzzle puzzle;
  /// Colours, legend, timing and default limits. Its own `stages` are blank.
  std::shared_ptr<const columns::DropConfig> config;
  /// Where those came from.
  std::shared_ptr<const StageSetting> setting;

  columns::DropLimits limits() const { return limits_of(*config, *this); }
};

class StageReader {
 public:
  /// Reads what the file's stages share. Throws if that is invalid or contradicts `given`.
  explicit StageReader(const LevelFile& file, StageSetting given = {});

  /// False for a tower, and for a DropConfig with neither stages nor a board to be cleared.
  static bool holds_stage(const Level& level);
  /// Throws for a level that is no valid stage. Threads may share a reader.
  Stage read(const Level& level) const;

  /// The setting of a stage or a DropConfig: what it, the objects around it and the user state.
  std::shared_ptr<const columns::DropConfig> config_of(const Level& level) const;
  std::shared_ptr<const StageSetting> setting_of(const Level& level) const;
  /// read(), in another setting than its own.
  static Stage read_in(const Level& level, std::shared_ptr<const StageSetting> setting);

 private:
  std::shared_ptr<const StageSetting> setting_;
};

puzzle::Solution read_solution(const Json& json);
/// Also gives the `rows` as they are written.
columns::Board read_board(const Json& json, const columns::DropConfig& config,
                          std::vector<std::string>& rows);

inline puzzle::Puzzle puzzle_on(columns::Board board, const columns::DropConfig& config) {
  return {std::move(board), config.rows, config.rules, config.readings, config.timing};
}

}  // namespace dropforge::pack
