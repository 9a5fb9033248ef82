// The first moves that keep a stage's par.
#pragma once

#include <vector>

#include "libgen/puzzle/solver.hpp"

namespace dropforge::puzzle {

/// Eight columns of one colour can be grabbed in 109,600 ways, and sixteen in more than any file holds.
inline constexpr std::size_t kMostListedMoves = 100'000;

/// Moves are in order of their columns.
struct Hints {
  std::vector<Move> moves;             ///< One for each board that keeps par.
  std::vector<columns::Board> boards;  ///< The board that each of those leaves.
  std::vector<Move> all_moves;         ///< Every move that leaves one of the boards, in every order of grabs.
  bool has_all_moves = true;           ///< Otherwise there are too many to list, or a limit was met.
  Limit stopped_by = Limit::none;      ///< If set, there may be more boards.
};

/// `best` must be a solution of the stage's proved par. Its first move is listed whatever the limits. Throws
/// a Contradiction on finding a shorter one. Moves add their grabs to `hand`.
Hints find_hints(const Puzzle& puzzle, const Solution& best, const SolveLimits& limits = {},
                 const columns::Column& hand = {});

}  // namespace dropforge::puzzle
