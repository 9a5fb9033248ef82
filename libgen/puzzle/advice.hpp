// The best play from any position at rest, a held hand included.
#pragma once

#include "libgen/puzzle/solver.hpp"

namespace dropforge::puzzle {

/// Throws unless grabs could gather the hand, which lists the piece nearest the ceiling first.
void validate_hand(const Puzzle& puzzle, const columns::Column& hand);

/// As solve(), for a player who holds `hand`. The first move adds its grabs to that hand, and has the fewest
/// of any best move. Only where `stopped_by` is set on a solved position may another have fewer.
SolveResult advise(const Puzzle& puzzle, const columns::Column& hand, const SolveLimits& limits = {});

}  // namespace dropforge::puzzle
