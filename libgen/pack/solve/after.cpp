#include "libgen/pack/solve/after.hpp"

#include "libgen/core/text.hpp"
#include "libgen/pack/stages/measures.hpp"
#include "libgen/pack/stages/writer.hpp"
#include "libgen/puzzle/advice.hpp"
#include "libgen/puzzle/moves/play.hpp"

namespace dropforge::pack {
namespace {

using puzzle::SolveStatus;

void write_position(JsonWriter& out, const Stage& stage, const columns::Column& hand) {
  const columns::Legend& legend = stage.config->legend;
  try {
    std::string held;
    for (const columns::Piece piece : hand) held += character_of(piece, legend);
    const std::vector<std::string> rows = columns::format_board(stage.puzzle.board, legend);
    out.key("board").array(rows).field("hand", held);
  } catch (const Error&) {
    out.key("board")
        .null()
        .key("hand")
        .null();  // A thaw or a count has made a piece that the legend cannot write.
  }
}

void describe(const Stage& stage, const StageAnswer& answer, int thrown, Result& result) {
  JsonWriter& out = result.fields;
  std::string left = "the stage is now lost";
  if (answer.status == SolveStatus::solved) {
    out.field("throws", answer.lower_bound).field("par", answer.lower_bound);
    left = answer.solution.value().empty() ? "the board is clear"
                                           : counted(answer.lower_bound, "throw") + " to go";
  } else {
    out.field("reason", answer.reason);
  }
  if (answer.status == SolveStatus::undecided) {
    out.field("lowerBound", answer.lower_bound);
    if (answer.solution) out.field("upperBound", puzzle::throws_in(*answer.solution));
    left = fmt::format("{} or more to go", counted(answer.lower_bound, "throw"));
  }
  if (answer.solution) {
    out.key("move").raw(answer.solution->empty() ? "null" : move_json(answer.solution->front()));
    out.key("solution").raw(solution_json(*answer.solution));
  }
  out.field("throwsMade", thrown);
  write_position(out, stage, answer.hand);
  if (answer.hints) write_hints(out, *answer.hints, stage.config->legend);
  write_setting_used(out, *stage.config);
  result.headline =
      fmt::format("after {}, {} ({})", counted(thrown, "throw"), left, setting_text(*stage.config));
}

}  // namespace

StageAnswer answer_after(Stage& stage, const puzzle::Solution& moves, bool with_hints,
                         const CheckOptions& options, Result& result) {
  if (has_random_colour(stage.puzzle.board) || stage.config->has_natural_rows()) {
    throw Error("--after: the stage has random colours or rows, so its moves lead to no one position");
  }
  puzzle::Position position;
  try {
    position = puzzle::position_after(stage.puzzle, moves);
  } catch (const Error& error) {
    throw Error("--after: {}", error.what());
  }
  stage.puzzle.board = std::move(position.board);
  stage.par.reset();
  stage.solution.reset();
  stage.metrics.reset();

  const Deadline deadline(options.seconds);
  puzzle::SolveResult found =
      puzzle::advise(stage.puzzle, position.hand, {options.seconds, options.memory_bytes});
  StageAnswer answer{found.status, found.lower_bound,       std::move(found.solution),
                     {},           std::move(found.reason), std::move(position.hand)};
  const int thrown = puzzle::throws_in(moves);
  if (answer.status == SolveStatus::unsolvable) {
    result.fail("unsolvable", "no play clears it now: " + answer.reason);
  } else if (const int limit = stage.limits().throws; limit > 0 && thrown + answer.lower_bound > limit) {
    result.fail("throw-limit", fmt::format("the stage is now lost: it needs {} in all, and its limit is {}",
                                           counted(thrown + answer.lower_bound, "throw"), limit));
  }
  if (answer.status == SolveStatus::undecided)
    result.undecided(found.is_internal_fault ? "internal" : "search-limit", answer.reason);
  if (answer.status == SolveStatus::solved) {
    measure_stage(stage, {.hints = with_hints},
                  {std::max(0.0, deadline.seconds_left()), options.memory_bytes}, answer, result);
  }
  describe(stage, answer, thrown, result);
  return answer;
}

}  // namespace dropforge::pack
