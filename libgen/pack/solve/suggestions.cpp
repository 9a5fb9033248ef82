#include "libgen/pack/solve/suggestions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "libgen/core/text.hpp"
#include "libgen/pack/stages/check.hpp"
#include "libgen/pack/stages/writer.hpp"

namespace dropforge::pack {
namespace {

using puzzle::Goal;
using puzzle::SolveStatus;

/// Empty if there is something to look for.
std::string_view why_not(const Stage& stage, const StageAnswer& answer, Goal goal) {
  if (has_random_colour(stage.puzzle.board) || stage.config->has_natural_rows())
    return "the stage has random colours or rows";
  const bool is_solved = answer.status == SolveStatus::solved;
  if (goal == Goal::solvable) {
    const int limit = stage.limits().throws;
    return is_solved && (limit == 0 || answer.lower_bound <= limit) ? "the stage is solvable as it is" : "";
  }
  if (!is_solved) return "the stage has no proved par; try --suggest solvable";
  const bool is_unique = answer.metrics && answer.metrics->optimal_solutions == puzzle::Count{1};
  return goal == Goal::unique && is_unique ? "the stage has one solution as it is" : "";
}

/// The timed game must clear it, within the stage's limits.
bool passes(Stage stage, const puzzle::Suggestion& suggestion, const CheckOptions& options) try {
  stage.board = columns::format_board(suggestion.board, stage.config->legend);
  stage.puzzle.board = suggestion.board;
  stage.solution = suggestion.solution;
  stage.par = puzzle::throws_in(suggestion.solution);
  stage.metrics.reset();
  Result result;
  check_stage(stage, options, result, {.advice = false});
  return result.ok();
} catch (const Error&) {
  return false;  // The legend cannot write it.
}

void describe(const Stage& stage, const puzzle::Suggestion& suggestion, Result& result) {
  const columns::Legend& legend = stage.config->legend;
  JsonWriter& out = result.fields;
  std::vector<std::string> words;
  out.begin_object().key("edits").begin_array();
  for (const auto& [col, row, piece] : suggestion.edits) {
    const columns::Column& column = stage.puzzle.board[col];
    std::optional<std::string> from;
    std::optional<std::string> to;
    if (row < std::ssize(column)) from = character_of(column[row], legend);
    if (piece) to = character_of(*piece, legend);
    out.begin_object().field("row", row).field("col", col);
    from ? out.field("from", *from) : out.key("from").null();
    to ? out.field("to", *to) : out.key("to").null();
    out.end_object();
    const std::string deed = !from ? "add " + in_quotes(to.value())
                             : !to ? "remove " + in_quotes(*from)
                                   : fmt::format("change {} to {}", in_quotes(*from), in_quotes(*to));
    words.push_back(fmt::format("{} at row {}, column {}", deed, row, col));
  }
  const int par = puzzle::throws_in(suggestion.solution);
  out.end_array().key("board").array(columns::format_board(suggestion.board, legend));
  out.field("par", par).key("solution").raw(solution_json(suggestion.solution)).end_object();
  result.details += fmt::format("    par {}: {}\n", par, fmt::join(words, ", and "));
}

}  // namespace

void add_suggestions(const Stage& stage, const StageAnswer& answer, Goal goal, const CheckOptions& options,
                     Result& result) {
  constexpr std::string_view kAims[] = {"make it solvable", "raise its par", "leave one solution"};
  std::string reason(why_not(stage, answer, goal));
  puzzle::Suggestions suggestions;
  if (reason.empty()) {
    suggestions = puzzle::suggest(stage.puzzle, {.goal = goal,
                                                 .par = answer.lower_bound,
                                                 .limits = {options.seconds, options.memory_bytes},
                                                 .accepts = [&](const puzzle::Suggestion& one) {
                                                   return passes(stage, one, options);
                                                 }});
    if (suggestions.found.empty())
      reason = suggestions.is_complete ? "every one was tried" : "none was found within the limits";
  }
  const std::string_view aim = kAims[std::to_underlying(goal)];
  result.details += reason.empty() ? fmt::format("  Edits that {}, each proved:\n", aim)
                                   : fmt::format("  No edits to {}: {}.\n", aim, reason);
  result.fields.key("suggestions").begin_array();
  for (const puzzle::Suggestion& suggestion : suggestions.found) describe(stage, suggestion, result);
  result.fields.end_array().field("suggestionsComplete", suggestions.is_complete);
  if (!reason.empty()) result.fields.field("noSuggestions", reason);
}

}  // namespace dropforge::pack
