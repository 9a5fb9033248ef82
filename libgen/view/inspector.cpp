#include "libgen/view/inspector.hpp"

#include "libgen/columns/board.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/stages/check.hpp"
#include "libgen/pack/tower_verify.hpp"
#include "libgen/puzzle/measure/canonical.hpp"
#include "libgen/tower/simulation/measures.hpp"

namespace dropforge::view {
namespace {

pack::StageReader reader_for(const pack::LevelFile& file, const pack::StageSetting& setting) try {
  pack::StatedReadings(setting.readings()).add_around(file.whole());
  return pack::StageReader(file, setting);
} catch (const Error& error) {
  throw Error("{}: {}", printable(file.name()), error.what());
}

/// The check passes no claim of a tower that it fails, so those that the tower makes are measured anew.
tower::TowerMetrics grade_anew(const pack::TowerRecord& record, const pack::CheckOptions& options,
                               bool is_won) {
  const tower::Course course(record.config);
  const tower::Limits limits{Deadline(options.seconds), options.memory_bytes};
  const tower::TowerMetrics& claimed = record.metrics;
  tower::TowerMetrics measured;
  if (claimed.narrowest_window) measure_narrowest_window(course, measured);
  tower::limit_met_by([&] {
    if (claimed.win_rate) measure_win_rate(course, measured, limits);
    if (claimed.best_time && is_won) measure_best_time(course, measured, limits);
  });
  return measured;
}

void inspect_tower(const pack::Level& level, const pack::StatedReadings& readings,
                   const SurveyOptions& options, Inspection& found) {
  pack::TowerRecord record = pack::read_tower(level, readings);
  const pack::CheckOptions check = options.check.less(level.memory_bytes);
  tower::Replay replay = options.checks ? pack::verify_tower(record, level.origin(), check, found.result)
                                        : record.replay.value_or(tower::Replay{});
  std::optional<tower::TowerMetrics> grade;
  if (!found.result.problems().empty())
    grade = grade_anew(record, check, !replay.empty() && !found.result.failed_floor);
  found.facts = tower_facts(level, record, replay, grade);
  const bool is_attempt = replay.empty() && !record.replay;
  if (is_attempt) replay = hinted_attempt(tower::Course(record.config));
  found.level.shown =
      ShownTower{std::move(record.config), std::move(replay), is_attempt, found.result.failed_floor};
}

void inspect_stage(const pack::Level& level, pack::Stage stage, const SurveyOptions& options,
                   Inspection& found) {
  pack::StageAnswer answer;
  if (options.checks) {
    answer = pack::check_stage(stage, options.check.less(level.memory_bytes), found.result,
                               {.metrics = options.measure});
    found.result.fingerprint = puzzle::fingerprint(stage.puzzle.board);
  }
  found.facts = stage_facts(level, stage, answer);
  ShownStage shown{std::move(stage.puzzle)};
  // A solution means nothing on a board that changes from game to game.
  if (!has_random_colour(shown.puzzle.board) && !stage.config->has_natural_rows()) {
    shown.solution = stage.solution ? *stage.solution : answer.solution.value_or(puzzle::Solution{});
    shown.failed_throw = found.result.failed_throw;
    if (answer.solution && (!answer.keeps_own_solution || answer.solution->size() < shown.solution.size()) &&
        answer.solution != shown.solution)
      shown.better = answer.solution;
  }
  found.level.shown = std::move(shown);
}

}  // namespace

Inspector::Inspector(pack::LevelFile file, const pack::StageSetting& given)
    : file_(std::move(file)), readings_(given.readings()), stages_(reader_for(file_, given)) {}

Inspection Inspector::inspect(std::size_t index, const SurveyOptions& options) const {
  Inspection found;
  found.result.name = file_.default_name(index);
  if (!options.checks) found.result.skip();
  try {
    const pack::Level level = file_.level(index);
    found.result.name = level.name;
    if (game_of(level.kind) == pack::Game::towers) {
      inspect_tower(level, readings_, options, found);
    } else if (pack::StageReader::holds_stage(level)) {
      inspect_stage(level, stages_.read(level), options, found);
    } else {
      pack::verify_stage(stages_, level, options.check, found.result);
    }
  } catch (const Error& error) {
    found.result.invalid("invalid-level", error.what());
  }
  found.level.headline = options.checks ? printable(found.result.headline) : "not checked";
  found.level.summary = summary_of(found.facts);
  return found;
}

}  // namespace dropforge::view
