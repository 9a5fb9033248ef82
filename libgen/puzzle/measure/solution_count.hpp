// Counts the optimal solutions that really differ.
//
// A throw is described by the pieces that it takes out of their starting columns, moved or cleared, and by
// the pieces that it clears. Solutions with the same descriptions, in any order, are one. So the order of
// grabs and of throws that commute does not count. Nor does the place where pieces are parked, since a piece
// that has been thrown is in no starting column any more.
#pragma once

#include "libgen/puzzle/measure/solution_graph.hpp"

namespace dropforge::puzzle {

/// Up to `cap`. For an incomplete graph it counts the solutions that the graph has.
int count_solutions(const SolutionGraph& graph, int cap);

}  // namespace dropforge::puzzle
