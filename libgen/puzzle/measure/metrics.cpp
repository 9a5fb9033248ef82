#include "libgen/puzzle/measure/metrics.hpp"

#include <algorithm>

#include "libgen/puzzle/measure/assumptions.hpp"
#include "libgen/puzzle/measure/inventory.hpp"
#include "libgen/puzzle/measure/solution_count.hpp"
#include "libgen/puzzle/measure/stage_search.hpp"

namespace dropforge::puzzle {
namespace {

/// floor(weight * log2(all / some)), in whole numbers so that every machine agrees.
int log_odds(int weight, int all, int some) {
  __uint128_t high = 1;
  __uint128_t low = 1;
  for (int i = 0; i < weight; ++i) {
    high *= static_cast<unsigned>(all);
    low *= static_cast<unsigned>(some);
  }
  int doublings = 0;
  while ((low *= 2) <= high) ++doublings;
  return doublings;
}

int difficulty_of(const StageMetrics& metrics, int par, const ChosenSolution& solution, bool greedy_clears) {
  if (par == 0) return 0;
  return 8 * (par - 1) + 6 * solution.quiet_throws + 3 * std::max(0, solution.longest_chain - 1) +
         log_odds(3, metrics.first_moves.value, metrics.optimal_first_moves.value) +
         log_odds(1, kSolutionCap, metrics.optimal_solutions.value) + (greedy_clears ? 0 : 10);
}

}  // namespace

StageMetrics metrics_of(const Puzzle& puzzle, const SolutionGraph& graph, std::optional<bool> greedy_clears) {
  const Inventory inventory(puzzle.board);
  StageMetrics metrics;
  metrics.pieces = inventory.pieces;
  metrics.colours = inventory.colours();
  for (std::size_t kind = 1; kind < columns::kDropKinds.size(); ++kind) {
    if (inventory.of_kind[kind] > 0) metrics.kinds.push_back(columns::kDropKinds[kind]);
  }
  metrics.assumes = assumed_rules(puzzle);

  // The stage is solved, so it has a solution even where a limit has left none in the graph.
  const SolutionGraph::Node& start = graph.nodes[0];
  const int optimal = std::max(static_cast<int>(start.edge_count), std::min(start.pieces, 1));
  const int solutions = std::max(count_solutions(graph, kSolutionCap), 1);
  metrics.first_moves = {std::max(graph.first_moves, optimal), graph.has_first_moves};
  metrics.optimal_first_moves = {optimal, start.expanded};
  metrics.optimal_solutions = {solutions, graph.complete && solutions < kSolutionCap};
  metrics.greedy_clears = greedy_clears;

  if (!graph.complete) return metrics;
  const ChosenSolution solution = choose_solution(graph);
  metrics.quiet_throws = solution.quiet_throws;
  metrics.longest_chain = solution.longest_chain;
  if (graph.has_first_moves && greedy_clears) {
    metrics.difficulty = difficulty_of(metrics, start.throws_left, solution, *greedy_clears);
  }
  return metrics;
}

StageMetrics measure(const Puzzle& puzzle, int par, const SolveLimits& limits) {
  validate_solved(puzzle, par);
  NodeBudget budget{limits.deadline()};
  const std::optional<bool> greedy_clears = clears_greedily(puzzle, par, budget, limits.memory_bytes);
  const SolutionGraph graph =
      explore(puzzle, par, budget, {.memory_bytes = limits.memory_bytes, .parallel = limits.parallel});
  StageMetrics metrics = metrics_of(puzzle, graph, greedy_clears);
  if (!metrics.difficulty) metrics.stopped_by = budget.limit_met();
  return metrics;
}

}  // namespace dropforge::puzzle
