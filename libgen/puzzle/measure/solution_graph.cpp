#include "libgen/puzzle/measure/solution_graph.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>
#include <tuple>

namespace dropforge::puzzle {
namespace {

using Edge = SolutionGraph::Edge;

/// Every node comes after those that its edges lead to.
std::vector<std::uint32_t> ends_first(const SolutionGraph& graph) {
  std::vector<std::uint32_t> order(graph.nodes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::uint32_t node) {
    return std::pair(graph.nodes[node].throws_left, graph.nodes[node].pieces);
  });
  return order;
}

}  // namespace

std::tuple<int, int, std::uint32_t, int> Edge::awkwardness() const {
  const int last_grab = 31 - std::countl_zero(sources);
  return {std::popcount(sources), std::abs(col - last_grab), sources, col};
}

Move SolutionGraph::move_of(const Edge& edge) const {
  Move move;
  if (edge.col >= 0) move.throw_col = edge.col;
  if (edge.order >= 0) {
    move.grabs = grab_orders[edge.order];
    return move;
  }
  for (std::uint32_t left = edge.sources; left != 0; left &= left - 1) {
    move.grabs.push_back(std::countr_zero(left));
  }
  return move;
}

ChosenSolution choose_solution(const SolutionGraph& graph) {
  // From each node to the end: the quiet throws, and the longest chain negated, so that less is better.
  std::vector<std::pair<int, int>> best(graph.nodes.size());
  const auto through = [&](std::uint32_t node, const Edge& edge) {
    return std::pair(best[edge.to].first + (graph.is_quiet(node, edge) ? 1 : 0),
                     std::min(best[edge.to].second, -edge.chain));
  };
  const auto best_edge = [&](std::uint32_t node) -> const Edge& {
    return *std::ranges::min_element(graph.edges_of(node), [&](const Edge& a, const Edge& b) {
      const auto rank = [&](const Edge& edge) { return std::pair(through(node, edge), edge.awkwardness()); };
      return rank(a) != rank(b) ? rank(a) < rank(b) : graph.move_of(a).grabs < graph.move_of(b).grabs;
    });
  };
  for (const std::uint32_t node : ends_first(graph)) {
    if (graph.nodes[node].pieces > 0) best[node] = through(node, best_edge(node));
  }

  ChosenSolution chosen{{}, best[0].first, -best[0].second};
  for (std::uint32_t node = 0; graph.nodes[node].pieces > 0;) {
    const Edge& edge = best_edge(node);
    chosen.moves.push_back(graph.move_of(edge));
    node = edge.to;
  }
  return chosen;
}

}  // namespace dropforge::puzzle
