#include "libgen/puzzle/solver.hpp"

#include <fmt/core.h>

#include "libgen/puzzle/bounds/bound.hpp"
#include "libgen/puzzle/moves/play.hpp"
#include "libgen/puzzle/reasons/reasons.hpp"
#include "libgen/puzzle/search/solve_board.hpp"

namespace dropforge::puzzle {
namespace {

std::optional<std::string> random_cell(const columns::Board& board) {
  for (std::size_t col = 0; col < board.size(); ++col) {
    for (std::size_t row = 0; row < board[col].size(); ++row) {
      if (board[col][row].has_random_colour()) return fmt::format("row {}, column {}", row, col);
    }
  }
  return std::nullopt;
}

}  // namespace

SolveResult solve(const Puzzle& puzzle, const SolveLimits& limits, std::optional<Solution> known) {
  validate(puzzle);
  if (const auto cell = random_cell(puzzle.board)) {
    return {.reason = fmt::format("the piece at {} has a random colour, so the stage has no one par", *cell)};
  }
  if (known && !clears(puzzle, *known)) known.reset();
  return solve_in_setting(puzzle.board, Setting::of(puzzle), limits, known);
}

SolveResult solve_in_setting(const columns::Board& board, const Setting& setting, const SolveLimits& limits,
                             const std::optional<Solution>& known) try {
  return columns::with_bit_board(board, setting.rows, [&]<class Board>(const Board& start) -> SolveResult {
    const Bound bound = lower_bound(start, setting);
    if (bound.dead == Dead::no) return solve_board(start, setting, limits, known);
    std::string reason = why_dead(bound, setting.rules.match_length);
    if (known) throw Contradiction("the stage has a solution, though the search says that {}", reason);
    return {.status = SolveStatus::unsolvable, .reason = std::move(reason)};
  });
} catch (const Contradiction& contradiction) {
  return {.reason = contradiction.as_fault(), .is_internal_fault = true};
}

}  // namespace dropforge::puzzle
