#include "libgen/puzzle/solution_graph.hpp"

#include <algorithm>
#include <array>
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

int longest_chain(const SolutionGraph& graph) {
  int longest = 0;
  for (const Edge& edge : graph.edges) longest = std::max<int>(longest, edge.chain);
  return longest;
}

ChosenSolution choose_solution(const SolutionGraph& graph, int chain) {
  constexpr int kNoWay = 1 << 20;
  // The fewest quiet throws from each node to the end: [0] on any way, and [1] on one that has the chain.
  std::vector<std::array<int, 2>> fewest(graph.nodes.size(), {kNoWay, kNoWay});
  const auto through = [&](std::uint32_t node, const Edge& edge, bool owes_chain) {
    return fewest[edge.to][owes_chain && edge.chain < chain ? 1 : 0] + (graph.is_quiet(node, edge) ? 1 : 0);
  };
  for (const std::uint32_t node : ends_first(graph)) {
    if (graph.nodes[node].pieces == 0) fewest[node][0] = 0;
    for (const Edge& edge : graph.edges_of(node)) {
      fewest[node][0] = std::min(fewest[node][0], through(node, edge, false));
      fewest[node][1] = std::min(fewest[node][1], through(node, edge, true));
    }
  }

  bool owes_chain = chain > 0;
  ChosenSolution chosen{{}, fewest[0][owes_chain ? 1 : 0]};
  for (std::uint32_t node = 0; graph.nodes[node].pieces > 0;) {
    const Edge& best = *std::ranges::min_element(graph.edges_of(node), {}, [&](const Edge& edge) {
      const auto order = edge.order < 0 ? std::vector<int>() : graph.grab_orders[edge.order];
      return std::tuple(through(node, edge, owes_chain), edge.awkwardness(), order);
    });
    chosen.moves.push_back(graph.move_of(best));
    owes_chain = owes_chain && best.chain < chain;
    node = best.to;
  }
  return chosen;
}

}  // namespace dropforge::puzzle
