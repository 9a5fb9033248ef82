// Every optimal solution of a stage at once: the boards that they pass through, and the moves between those.
//
// A board lies on an optimal solution with one number of throws left, its own par, so the graph has no cycle.
// It is a property of the stage. Only the order of its nodes and edges follows the search, and nothing that
// is read from it depends on that order. A node costs about 200 bytes on an 8 x 10 board, and an edge 16.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "libgen/puzzle/measure/metrics.hpp"

namespace dropforge::puzzle {

struct SolutionGraph {
  /// Of the moves that lead to one board, the one with the longest chain, and then the simplest.
  struct Edge {
    std::uint32_t to = 0;
    std::uint32_t sources = 0;  ///< Bit c is set if column c is grabbed from.
    std::int32_t order = -1;    ///< Its grabs in `grab_orders`, or -1 if their order makes no difference.
    std::int16_t col = 0;       ///< -1 where grabs alone finish the board.
    std::int16_t chain = 0;

    /// Orders moves as a player would prefer them: few grabs, and then a short walk to the throw.
    std::tuple<int, int, std::uint32_t, int> awkwardness() const;
  };

  struct Node {
    int pieces = 0;
    int throws_left = 0;
    std::uint32_t first_edge = 0;
    std::uint32_t edge_count = 0;
    bool expanded = false;  ///< All of its moves were tried.
  };

  std::span<const Edge> edges_of(std::uint32_t node) const {
    return std::span(edges).subspan(nodes[node].first_edge, nodes[node].edge_count);
  }
  /// Entry `sort * cols + col` counts a column's pieces of one sort: a colour, or a colourless kind.
  std::span<const std::uint8_t> census_of(std::uint32_t node) const {
    return std::span(censuses).subspan(node * census_size, census_size);
  }
  bool is_quiet(std::uint32_t node, const Edge& edge) const {
    return nodes[edge.to].pieces == nodes[node].pieces;
  }
  Move move_of(const Edge& edge) const;

  std::vector<Node> nodes;  ///< The stage's own board is the first.
  std::vector<Edge> edges;
  std::vector<std::vector<int>> grab_orders;
  std::vector<std::uint8_t> censuses;
  std::size_t census_size = 0;
  std::size_t cols = 0;
  int first_moves = 0;           ///< The other boards that one move reaches.
  bool has_first_moves = false;  ///< Otherwise a limit stopped that count.
  bool complete = false;         ///< Otherwise a limit left moves out. Those that it has are still optimal.
};

struct ChosenSolution {
  Solution moves;
  int quiet_throws = 0;
  int longest_chain = 0;
};

/// Of the optimal solutions with the fewest quiet throws, one with the longest chain. The graph must be
/// complete.
ChosenSolution choose_solution(const SolutionGraph& graph);

/// The metrics of the stage that the graph belongs to.
StageMetrics metrics_of(const Puzzle& puzzle, const SolutionGraph& graph, std::optional<bool> greedy_clears);

}  // namespace dropforge::puzzle
