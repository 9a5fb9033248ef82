// How hard a solved stage is. docs/stages.md defines each figure.
//
// Every figure is taken over all optimal solutions, and moves that leave the same board count as one. So none
// depends on the solution that the solver prints, on the order of the search, or on mirroring and
// recolouring.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "libgen/puzzle/solver.hpp"

namespace dropforge::puzzle {

/// Optimal solutions are counted up to here.
inline constexpr int kSolutionCap = 100;

struct Count {
  int value = 0;
  bool exact = true;  ///< Otherwise a limit stopped the count, and `value` is a lower bound.

  bool operator==(const Count&) const = default;
};

/// A figure that a limit left unknown is absent.
struct StageMetrics {
  int pieces = 0;
  int colours = 0;
  std::vector<std::string_view> kinds;  ///< Those on the board, but for normals.
  Count first_moves;
  Count optimal_first_moves;
  Count optimal_solutions;
  std::optional<int> quiet_throws;   ///< The fewest throws that clear nothing in any optimal solution.
  std::optional<int> longest_chain;  ///< The longest in any optimal solution with that few.
  std::optional<bool> greedy_clears;
  std::optional<int> difficulty;
  std::vector<std::string_view> assumes;
  Limit stopped_by = Limit::none;  ///< What left figures unknown or counts short, other than kSolutionCap.

  bool operator==(const StageMetrics&) const = default;
};

/// `par` must be the stage's proved par. Throws a Contradiction where it finds otherwise.
StageMetrics measure(const Puzzle& puzzle, int par, const SolveLimits& limits = {});

}  // namespace dropforge::puzzle
