// Finds a steady solution: one of par that clears under all four settings of `risers` and `wipe`.
//
// It plays every move on one board for each setting at once, since boards that part may still all end empty.
// It starts from the end of a known solution and backs up, because most can be mended in their last throws.
#pragma once

#include <optional>

#include "libgen/puzzle/solver.hpp"

namespace dropforge::puzzle {

struct SteadySolution {
  std::optional<Solution> solution;
  Limit stopped_by = Limit::none;  ///< With no solution and no limit, it is proved that there is none.
};

/// `best` must be a solution of the stage's proved par.
SteadySolution find_steady_solution(const Puzzle& puzzle, const Solution& best,
                                    const SolveLimits& limits = {});

}  // namespace dropforge::puzzle
