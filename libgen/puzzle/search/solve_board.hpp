// solve() for a board that the bound does not show dead. It is compiled once for each layout, in layouts/.
#pragma once

#include "libgen/puzzle/moves.hpp"
#include "libgen/puzzle/solver.hpp"

namespace dropforge::puzzle {

/// `known`, if given, clears the board.
template <class Board>
SolveResult solve_board(const Board& start, const Setting& setting, const SolveLimits& limits,
                        const std::optional<Solution>& known);

}  // namespace dropforge::puzzle
