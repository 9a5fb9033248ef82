// The questions that the metrics and the generator put to the search. They share one source file, so that the
// search's templates are compiled once for both.
#pragma once

#include <cstddef>
#include <optional>

#include "libgen/puzzle/measure/solution_graph.hpp"
#include "libgen/puzzle/search/budget.hpp"

namespace dropforge::puzzle {

/// Throws for a puzzle or a par that solve() cannot have called solved.
void validate_solved(const Puzzle& puzzle, int par);

/// The stage's par, or `most + 1` if it is more than `most` or there is none. Nothing if the budget ran out.
std::optional<int> par_up_to(const Puzzle& puzzle, int most, NodeBudget& budget, std::size_t memory_bytes);

/// Whether greedy play can clear the stage within that many throws. Nothing if the budget or the memory ran
/// out.
std::optional<bool> clears_greedily(const Puzzle& puzzle, int throws, NodeBudget& budget,
                                    std::size_t memory_bytes);

struct ExploreLimits {
  std::size_t memory_bytes = 0;
  std::size_t most_boards = SIZE_MAX;
  bool parallel = false;
  bool first_moves_only = false;
};

/// Throws a Contradiction where it finds that `par` is not the stage's par.
SolutionGraph explore(const Puzzle& puzzle, int par, NodeBudget& budget, const ExploreLimits& limits);

}  // namespace dropforge::puzzle
