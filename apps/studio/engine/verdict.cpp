// prove_level(): what is true of a level, whatever its text claims, as the Verdict of page/prover.js.
//
// The page asks again with more time until `isFinal`, and hands back the last `found`, so bounds only narrow.
#include <algorithm>

#include "apps/studio/engine/draft.hpp"
#include "libgen/pack/solve/suggestions.hpp"
#include "libgen/pack/stages/check.hpp"
#include "libgen/pack/stages/writer.hpp"
#include "libgen/pack/tower_verify.hpp"
#include "libgen/pack/tower_write.hpp"
#include "libgen/puzzle/moves/play.hpp"
#include "libgen/tower/play/referee.hpp"
#include "libgen/tower/simulation/measures.hpp"
#include "libgen/view/drawing/tower_plan.hpp"
#include "libgen/view/playback.hpp"

namespace dropforge::studio {
namespace {

using namespace pack;
using puzzle::SolveStatus;

bool has_problem(const Result& result, std::string_view code) {
  return std::ranges::contains(result.problems(), code, &Problem::code);
}

void write_findings(JsonWriter& out, const Result& result, const std::string& title, bool is_final) {
  out.field("verdict", verdict_name(result.verdict())).field("title", title).field("isFinal", is_final);
  write_messages(out, "problems", result.problems());
  write_messages(out, "warnings", result.warnings());
}

/// Its claims are set aside, but for a solution that may save a search.
StageAnswer solve_draft(Stage& stage, const Json& options, Result& result, const StageWishes& wishes) {
  std::optional<puzzle::Solution> known = std::exchange(stage.solution, std::nullopt);
  stage.par.reset();
  stage.metrics.reset();
  int proved = 0;
  if (const auto found = option(options, "found")) {
    proved = required(*found, "lowerBound").integer();
    if (const auto solution = option(*found, "solution")) known = read_solution(*solution);
  }
  const auto solver = [&](const puzzle::Puzzle& puzzle, const puzzle::SolveLimits& limits, const auto&) {
    const auto meets_bound = [&](const auto& solution) {
      return solution && puzzle::throws_in(*solution) == proved;
    };
    if (option(options, "found") && meets_bound(known) && puzzle::clears(puzzle, *known))
      return puzzle::SolveResult{SolveStatus::solved, proved, known};
    puzzle::SolveResult now = puzzle::solve(puzzle, limits, known);
    if (now.stopped_by == Limit::none || now.status != SolveStatus::undecided) return now;
    now.lower_bound = proved = std::max(now.lower_bound, proved);
    if (meets_bound(now.solution)) now.status = SolveStatus::solved;
    return now;
  };
  return check_stage(stage, library::limits_in(options), result, wishes, solver);
}

std::string title_of(const StageAnswer& answer) {
  if (answer.status == SolveStatus::unsolvable) return "Unsolvable";
  if (answer.status == SolveStatus::solved) return fmt::format("Par {}", answer.lower_bound);
  if (!answer.solution)
    return answer.lower_bound > 0 ? fmt::format("Par {} or more, if any", answer.lower_bound) : "Undecided";
  const int best = puzzle::throws_in(*answer.solution);
  return best == answer.lower_bound ? fmt::format("Par would be {}", best)
                                    : fmt::format("Par {} to {}", answer.lower_bound, best);
}

void write_measures(JsonWriter& out, const puzzle::StageMetrics& metrics) {
  if (metrics.difficulty) out.field("difficulty", *metrics.difficulty);
  if (metrics.longest_chain) out.field("longestChain", *metrics.longest_chain);
  const puzzle::Count solutions = metrics.optimal_solutions;
  out.field("optimalSolutions", fmt::format("{}{}", solutions.exact ? "" : "at least ", solutions.value));
}

void prove_stage(const Draft& draft, const Json& options, JsonWriter& out) {
  if (!StageReader::holds_stage(draft.level)) {
    Result result;
    verify_stage(draft.stages, draft.level, {}, result);
    write_findings(out, result, "A config with no stages; Add gives it one", true);
    return void(out.key("facts").raw("{}"));
  }
  Stage stage = draft.stage();
  Result result;
  const bool measures = is_on(options, "measure");
  const StageAnswer answer = solve_draft(stage, options, result, {.metrics = measures, .advice = false});
  const bool is_open = answer.status == SolveStatus::undecided && has_problem(result, "search-limit");
  write_findings(out, result, title_of(answer), !is_open);
  if (answer.status == SolveStatus::solved) out.field("par", answer.lower_bound);

  out.key("found").begin_object().field("lowerBound", answer.lower_bound);
  if (answer.solution) out.key("solution").raw(solution_json(*answer.solution));
  if (answer.closest) out.key("closestPlay").raw(solution_json(answer.closest->moves));
  if (result.failed_throw) out.field("failedThrow", *result.failed_throw);
  out.end_object().key("moves").begin_array();
  for (const puzzle::Move& move : answer.solution.value_or(puzzle::Solution{}))
    out.value(view::move_caption(move));
  out.end_array().key("facts").begin_object().field("pieces", columns::piece_count(stage.puzzle.board));
  if (answer.seconds) out.field("seconds", *answer.seconds);
  if (answer.metrics) write_measures(out, *answer.metrics);
  out.end_object();
}

/// Where a play meets each floor, on the plan.
void write_marks(JsonWriter& out, const tower::Course& course, const tower::Replay& replay) {
  out.key("marks").begin_array();
  for (const auto& [contact, frame] : view::run_tower(course, replay).contacts) {
    out.begin_array().value(contact.layer);
    out.value(view::tenth(view::PlanLayout::x(course, contact.layer, contact.angle)));
    out.value(view::outcome_name(contact.outcome)).end_array();
  }
  out.end_array();
}

void prove_tower(const Draft& draft, const Json& options, JsonWriter& out) {
  const CheckOptions check = library::limits_in(options);
  const tower::Limits limits{Deadline(check.seconds), check.memory_bytes};
  TowerRecord record = draft.tower();
  const tower::Course course(record.config);
  record.metrics = {};
  record.second_replay.reset();
  if (record.replay) {
    const tower::RefereedPlay own = tower::Referee(record.config).play(*record.replay);
    if (!course.solved(own.end) || own.too_fast) record.replay.reset();
  }
  Result result;
  const tower::Replay win = verify_tower(record, draft.level.origin(), check, result);

  tower::TowerMetrics grade;
  const char* limit = tower::limit_met_by([&] {
    if (!win.empty()) measure_win_rate(course, grade, limits);
    if (!win.empty() && is_on(options, "measure")) measure_best_time(course, grade, limits);
  });
  const bool is_open = has_problem(result, "undecided");
  std::string title = !win.empty() ? "Winnable" : is_open ? "Undecided" : "Unwinnable";
  if (grade.win_rate) title += fmt::format(", win rate {:.2f}", *grade.win_rate);
  write_findings(out, result, title, !is_open && (limit == nullptr || grade.win_rate));

  const tower::Replay shown = win.empty() ? view::hinted_attempt(course) : win;
  out.key("found").begin_object().key("replay").raw(tower_replay_json(shown)).field("isAttempt", win.empty());
  if (result.failed_floor) out.field("failedFloor", *result.failed_floor);
  write_marks(out.end_object(), course, shown);
  grade.floors = course.floors();
  if (!win.empty()) grade.duration = tower::round_to_thousandth(tower::seconds(length(win)));
  write_value(out.key("facts"), grade);
}

}  // namespace

extern "C" const char* prove_level() {
  return answer_about([](const Draft& draft, const Json& options, JsonWriter& out) {
    (draft.is_tower() ? prove_tower : prove_stage)(draft, options, out);
  });
}

/// The members that puzzle-solve --suggest adds to a result.
extern "C" const char* suggest_edits() {
  return answer_about([](const Draft& draft, const Json& options, JsonWriter& out) {
    const auto goal = required(options, "goal").choice<puzzle::Goal>(names_of(puzzle::Goal{}));
    Stage stage = draft.stage();
    Result checked;
    const StageAnswer answer =
        solve_draft(stage, options, checked, {.metrics = goal == puzzle::Goal::unique, .advice = false});
    Result result;
    add_suggestions(stage, answer, goal, library::limits_in(options), result);
    out.raw(result.fields.text());
  });
}

/// What a verdict has `found`, as the report page's Playback.
extern "C" const char* level_playback() {
  return answer_about([](const Draft& draft, const Json& options, JsonWriter& out) {
    const Json found = required(options, "found");
    const auto place = [&](std::string_view key) {
      return option(found, key).transform([](const Json& json) { return json.integer(); });
    };
    view::DrawnLevel level;
    if (draft.is_tower()) {
      level.shown = view::ShownTower{draft.tower().config, read_tower_replay(required(found, "replay")),
                                     is_on(found, "isAttempt"), place("failedFloor")};
    } else {
      const auto moves = option(found, "solution").or_else([&] { return option(found, "closestPlay"); });
      level.shown = view::ShownStage{draft.stage().puzzle, moves ? read_solution(*moves) : puzzle::Solution{},
                                     place("failedThrow")};
    }
    out.key("playback").raw(view::playback_json(level));
  });
}

}  // namespace dropforge::studio
