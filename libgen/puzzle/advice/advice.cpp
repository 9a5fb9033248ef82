#include "libgen/puzzle/advice.hpp"

#include "libgen/columns/validation.hpp"
#include "libgen/puzzle/advice/advisor.hpp"
#include "libgen/puzzle/moves/play.hpp"

namespace dropforge::puzzle {
namespace {

SolveResult with_empty_hand(const Puzzle& puzzle, SolveLimits limits) {
  const Deadline deadline = limits.deadline();
  SolveResult result = solve(puzzle, limits);
  if (result.status != SolveStatus::solved || !result.solution || result.solution->empty()) return result;
  const int fewer = static_cast<int>(result.solution->front().grabs.size()) - 1;
  if (fewer == 0) return result;
  limits.seconds = std::max(0.0, deadline.seconds_left());
  return columns::with_bit_board(puzzle.board, puzzle.rows, [&]<class Board>(const Board& start) {
    return Advisor<Board>({.rest = start}, Setting::of(puzzle), limits, fewer)
        .with_fewer_grabs(std::move(result));
  });
}

SolveResult with_held_hand(const Puzzle& puzzle, const columns::Column& hand, const SolveLimits& limits) {
  if (std::ssize(hand) > puzzle.rows)
    return {.status = SolveStatus::unsolvable, .reason = std::string(kNoRoom)};
  const auto solve_after = [&](const Move& move, const SolveLimits& left) {
    Puzzle after = puzzle;
    after.board = play(puzzle, {move}, hand).moves.at(0).after;
    return solve(after, left);
  };
  const auto search = [&]<class Board>(const Board& start) {
    return Advisor<Board>(holding(start, hand), Setting::of(puzzle), limits).with_held_hand(solve_after);
  };
  return columns::with_bit_board(puzzle.board, puzzle.rows, search, hand);
}

}  // namespace

void validate_hand(const Puzzle& puzzle, const columns::Column& hand) {
  columns::Grip grip;
  for (const columns::Piece piece : std::views::reverse(hand)) {
    columns::validate_piece(piece, columns::kMaxColours, "a held piece");
    if (piece.has_random_colour()) throw Error("a held piece cannot have a random colour");
    if (const auto refusal = grip.refuses(piece, columns::Ruleset::of(puzzle))) {
      using enum columns::GrabRefusal;
      throw Error("no grabs could gather this hand: {}", *refusal == full ? "it is over the handLimit"
                                                         : *refusal == colour
                                                             ? "its pieces do not go together"
                                                             : "it has a piece that cannot be grabbed");
    }
    grip.take(piece);
  }
}

BestMoves best_moves(const Puzzle& puzzle, const columns::Column& hand, int throws,
                     const SolveLimits& limits) {
  const auto search = [&]<class Board>(const Board& start) {
    return Advisor<Board>(holding(start, hand), Setting::of(puzzle), limits).all_within(throws);
  };
  return columns::with_bit_board(puzzle.board, puzzle.rows, search, hand);
}

SolveResult advise(const Puzzle& puzzle, const columns::Column& hand, const SolveLimits& limits) try {
  validate(puzzle);
  validate_hand(puzzle, hand);
  SolveResult result = hand.empty() || has_random_colour(puzzle.board) ? with_empty_hand(puzzle, limits)
                                                                       : with_held_hand(puzzle, hand, limits);
  if (result.solution && !play(puzzle, *result.solution, hand).cleared) {
    throw Contradiction("the solution that was found does not clear the board");
  }
  return result;
} catch (const Contradiction& contradiction) {
  return {.reason = contradiction.as_fault(), .is_internal_fault = true};
}

}  // namespace dropforge::puzzle
