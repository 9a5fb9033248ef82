// The steps below solve(). solve_board() is compiled once for each layout, in layout.cpp.
#pragma once

#include "libgen/puzzle/moves/moves.hpp"
#include "libgen/puzzle/solver.hpp"

namespace dropforge::puzzle {

/// solve() for a valid board of fixed colours. `known`, if given, clears it.
SolveResult solve_in_setting(const columns::Board& board, const Setting& setting, const SolveLimits& limits,
                             const std::optional<Solution>& known = {});

/// The same for a board that the bound does not show dead. Throws a Contradiction.
template <class Board>
SolveResult solve_board(const Board& start, const Setting& setting, const SolveLimits& limits,
                        const std::optional<Solution>& known);

}  // namespace dropforge::puzzle
