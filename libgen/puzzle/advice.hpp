// The best play from any position at rest, a held hand included.
#pragma once

#include "libgen/puzzle/solver.hpp"

namespace dropforge::puzzle {

/// Throws unless grabs could gather the hand, which lists the piece nearest the ceiling first.
void validate_hand(const Puzzle& puzzle, const columns::Column& hand);

/// As solve(), for a player who holds `hand`. The first move adds its grabs to that hand, and has the fewest
/// of any best move. Only where `stopped_by` is set on a solved position may another have fewer.
SolveResult advise(const Puzzle& puzzle, const columns::Column& hand, const SolveLimits& limits = {});

struct BestMoves {
  std::vector<Move> moves;  ///< One for each board, with the fewest grabs that leave it.
  Limit stopped_by = Limit::none;
};

/// The moves that go on from a held hand and finish in `throws`, which must be the fewest that do.
BestMoves best_moves(const Puzzle& puzzle, const columns::Column& hand, int throws,
                     const SolveLimits& limits = {});

}  // namespace dropforge::puzzle
