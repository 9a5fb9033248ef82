#include "libgen/view/survey.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <unordered_map>

#include "libgen/columns/board.hpp"
#include "libgen/core/batch.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/check/report.hpp"
#include "libgen/pack/stages/check.hpp"
#include "libgen/pack/tower_verify.hpp"
#include "libgen/puzzle/measure/canonical.hpp"
#include "libgen/system/paths.hpp"
#include "libgen/view/curve.hpp"

namespace dropforge::view {
namespace {

using pack::Verdict;

struct Inspection {
  pack::Result result;
  Facts facts;
  DrawnLevel level;
};

pack::StageReader reader_for(const pack::LevelFile& file, const pack::StageSetting& setting) try {
  pack::StatedReadings(setting.readings()).add_around(file.whole());
  return pack::StageReader(file, setting);
} catch (const Error& error) {
  throw Error("{}: {}", printable(file.name()), error.what());
}

class Inspector {
 public:
  Inspector(const pack::LevelFile& file, const SurveyOptions& options, std::size_t levels)
      : file_(file),
        given_(pack::setting_from(options.setting)),
        stages_(reader_for(file, given_)),
        options_(options) {
    options_.check.memory_bytes /= std::clamp<std::size_t>(levels, 1, thread_count());
  }

  /// From any thread. What to show is kept if the level has a problem, or is `early` enough to be drawn.
  Inspection inspect(std::size_t index, bool early) const {
    Inspection found;
    found.result.name = file_.default_name(index);
    if (!options_.checks) found.result.skip();
    try {
      const pack::Level level = file_.level(index);
      found.result.name = level.name;
      if (game_of(level.kind) == pack::Game::towers) {
        inspect_tower(level, found);
      } else if (pack::StageReader::holds_stage(level)) {
        inspect_stage(level, found);
      } else {
        pack::verify_stage(stages_, level, options_.check, found.result);
      }
    } catch (const Error& error) {
      found.result.invalid("invalid-level", error.what());
    }
    if (!early && found.result.problems().empty()) found.level = {};
    return found;
  }

 private:
  void inspect_tower(const pack::Level& level, Inspection& found) const {
    pack::TowerRecord record = pack::read_tower(level, given_.readings());
    tower::Replay replay = options_.checks
                               ? pack::verify_tower(record, level.origin(),
                                                    options_.check.less(level.memory_bytes), found.result)
                               : record.replay.value_or(tower::Replay{});
    found.facts = tower_facts(level, record, replay);
    const bool is_attempt = replay.empty() && !record.replay;
    if (is_attempt) replay = hinted_attempt(tower::Course(record.config));
    found.level.shown =
        ShownTower{std::move(record.config), std::move(replay), is_attempt, found.result.failed_floor};
  }

  void inspect_stage(const pack::Level& level, Inspection& found) const {
    pack::Stage stage = stages_.read(level);
    pack::StageAnswer answer;
    if (options_.checks) {
      answer = pack::check_stage(stage, options_.check.less(level.memory_bytes), found.result,
                                 {.metrics = options_.measure});
      found.result.fingerprint = puzzle::fingerprint(stage.puzzle.board);
    }
    found.facts = stage_facts(level, stage, answer);
    ShownStage shown{std::move(stage.puzzle)};
    // A solution means nothing on a board that changes from game to game.
    if (!has_random_colour(shown.puzzle.board) && !stage.config->has_natural_rows()) {
      shown.solution = stage.solution ? *stage.solution : answer.solution.value_or(puzzle::Solution{});
      shown.failed_throw = found.result.failed_throw;
    }
    found.level.shown = std::move(shown);
  }

  const pack::LevelFile& file_;
  pack::StageSetting given_;
  pack::StageReader stages_;
  SurveyOptions options_;
};

std::vector<std::string> messages_of(const std::vector<pack::Problem>& problems) {
  std::vector<std::string> messages;
  messages.reserve(problems.size());
  for (const pack::Problem& problem : problems) messages.push_back(printable(problem.message));
  return messages;
}

/// "10,001".
std::string grouped(std::size_t count) {
  const std::string text = counted(count, "");
  return text.substr(0, text.find(' '));
}

std::vector<std::string> notes_on(const pack::Origin& origin) {
  std::vector<std::string> notes;
  if (!origin.shard.whole())
    notes.push_back(fmt::format("This is only shard {}/{}.", origin.shard.index, origin.shard.count));
  if (!origin.failed.empty())
    notes.push_back(fmt::format("The pack lists {}.", counted(origin.failed.size(), "failed seed")));
  return notes;
}

}  // namespace

std::string_view verdict_word(Verdict verdict) {
  return verdict == Verdict::skipped ? "unchecked" : verdict_name(verdict);
}

std::string Survey::title() const { return printable(file_name_of(file)); }

std::string Survey::tally() const {
  std::vector<std::string> parts;
  for (const Verdict verdict :
       {Verdict::pass, Verdict::skipped, Verdict::undecided, Verdict::fail, Verdict::invalid}) {
    const auto count = std::ranges::count(rows, verdict, &LevelRow::verdict);
    if (count > 0) parts.push_back(fmt::format("{} {}", grouped(count), verdict_word(verdict)));
  }
  const std::string part = rows.size() < levels_in_file ? grouped(rows.size()) + " of " : "";
  return fmt::format("{}{}: {}", part, counted(levels_in_file, "level"), fmt::join(parts, ", "));
}

ExitStatus Survey::status() const {
  ExitStatus status = ExitStatus::proved;
  for (const LevelRow& row : rows) status = worse(status, exit_status(row.verdict));
  return status;
}

Survey survey_levels(const pack::LevelFile& file, std::span<const std::size_t> chosen,
                     const SurveyOptions& options) {
  const Inspector inspector(file, options, chosen.size());
  Survey survey{file.name(), file.size(), notes_on(file.origin())};
  survey.rows.reserve(chosen.size());
  if (chosen.size() > 1) survey.curve = draw_curve(file);
  std::vector<DrawnLevel> sound;
  std::unordered_map<std::uint64_t, std::size_t> first_row_with;
  Progress progress(chosen.size(), "level", options.quiet);
  run_batch(
      chosen.size(),
      [&](std::uint64_t nth) { return inspector.inspect(chosen[nth], nth < options.max_drawn); },
      [&](Inspection&& found) {
        pack::Result& result = found.result;
        const std::size_t row = survey.rows.size();
        if (result.fingerprint) {
          const std::size_t first = first_row_with.emplace(*result.fingerprint, row).first->second;
          if (first != row)
            result.warn("duplicate", "it is a duplicate of " + in_quotes(survey.rows[first].name));
        }
        survey.rows.push_back({chosen[row], printable(result.name), result.verdict(),
                               messages_of(result.problems()), messages_of(result.warnings())});
        survey.facts.add_row(found.facts);
        std::vector<DrawnLevel>& kept = result.problems().empty() ? sound : survey.drawn;
        if (kept.size() < options.max_drawn && (row < options.max_drawn || !result.problems().empty())) {
          kept.push_back({row, options.checks ? printable(result.headline) : "not checked",
                          summary_of(found.facts), std::move(found.level.shown)});
        }
        progress.advance();
      });
  sound.resize(std::min(sound.size(), options.max_drawn - survey.drawn.size()));
  std::ranges::move(sound, std::back_inserter(survey.drawn));
  std::ranges::sort(survey.drawn, {}, &DrawnLevel::row);
  return survey;
}

}  // namespace dropforge::view
