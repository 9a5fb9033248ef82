// Builds a stage's SolutionGraph: it tries every move from each board of the graph, and asks the prover which
// of them keep par. The first board is done first, so that a limit spoils the first moves last.
#pragma once

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "libgen/puzzle/measure/move_walk.hpp"
#include "libgen/puzzle/measure/stage_search.hpp"
#include "libgen/puzzle/search/exact_game.hpp"
#include "libgen/puzzle/search/prover.hpp"
#include "libgen/puzzle/solver.hpp"

namespace dropforge::puzzle {

template <class Board>
class Explorer {
 public:
  Explorer(const Board& start, const Setting& setting, NodeBudget& budget, const ExploreLimits& limits)
      : setting_(setting),
        walk_(setting, budget),
        limits_(limits),
        prover_(setting, budget, {limits.memory_bytes / 2, limits.parallel}) {
    for (int colour = 0; colour < std::min(columns::kMaxColours, 1 << Board::kValuePlanes); ++colour) {
      if (cells_of(start, Piece::of(DropKind::normal, colour)).any()) {
        sorts_.push_back(Piece::of(DropKind::normal, colour));
      }
    }
    using enum DropKind;
    for (const DropKind kind : {rainbow, ice, bubble, arrow, bomb}) {
      if (start.of_kind(kind).any()) sorts_.push_back(Piece::of(kind));
    }
    graph_.cols = setting.cols;
    graph_.census_size = sorts_.size() * graph_.cols;
    boards_.push_back(start);
  }

  SolutionGraph run(int par) && {
    describe(boards_[0], par);
    if (boards_[0].empty() && par > 0) refuse_par();
    graph_.has_first_moves = count_first_moves();
    // Depth first, so that an incomplete graph still holds whole solutions.
    open_ = {0};
    bool within_limits = true;
    while (within_limits && !open_.empty()) {
      const std::uint32_t node = open_.back();
      open_.pop_back();
      within_limits = expand(node) && !limits_.first_moves_only;
    }
    graph_.complete = within_limits;
    prover_.flush();
    return std::move(graph_);
  }

 private:
  using Piece = columns::Piece;
  using Edge = SolutionGraph::Edge;

  static auto cells_of(const Board& board, Piece sort) {
    if (sort.colour == columns::kNoColour) return board.of_kind(sort.kind);
    return board.with_value(board.coloured() | board.of_kind(DropKind::colour_ice), sort.colour);
  }

  bool is_full() const {
    const std::size_t bytes = boards_.size() * (kBytesForBoard<Board> + 2 * graph_.census_size) +
                              graph_.edges.size() * 2 * sizeof(Edge) + graph_.grab_orders.size() * 96;
    return boards_.size() > limits_.most_boards || bytes > limits_.memory_bytes / 2;
  }

  bool count_first_moves() {
    std::unordered_set<Board, BoardHash<Board>> reached = {boards_[0]};
    const bool whole = walk_.visit_all(boards_[0], [&](const auto&, int, const Thrown<Board>& thrown) {
      reached.insert(thrown.board);
      return reached.size() * kBytesForBoard<Board> > limits_.memory_bytes / 2;
    });
    graph_.first_moves = static_cast<int>(reached.size()) - 1;
    return whole;
  }

  void describe(const Board& board, int throws_left) {
    graph_.nodes.push_back({.pieces = board.all().count(), .throws_left = throws_left});
    for (const Piece sort : sorts_) {
      const auto counts = cells_of(board, sort).column_counts();
      for (int col = 0; col < setting_.cols; ++col) {
        graph_.censuses.push_back(static_cast<std::uint8_t>(counts.column(col)));
      }
    }
  }

  /// False if a limit stopped it.
  bool expand(std::uint32_t node) {
    const Board board = boards_[node];
    const int throws_left = graph_.nodes[node].throws_left;
    const std::size_t first_edge = graph_.edges.size();
    const std::size_t known = boards_.size();
    // A graph that proves too large is thrown away, and its boards come cheapest near the end of the play.
    const bool dives = limits_.most_boards != SIZE_MAX && throws_left >= kFewestThrowsToDive;
    const bool whole =
        walk_.visit_all(board, [&](const Hand<Board>& hand, int col, const Thrown<Board>& thrown) {
          const int left = throws_left - (col < 0 ? 0 : 1);
          if (lower_bound(thrown.board, setting_).throws > left) return false;
          std::uint32_t to = 0;
          const Answer keeps_par = find_or_add(thrown.board, left, to);
          if (keeps_par == Answer::yes) link(first_edge, to, hand, col, thrown.chain);
          return keeps_par == Answer::unknown || is_full() || (dives && boards_.size() > known);
        });
    if (dives && boards_.size() > known && !is_full()) {
      // The prover remembers the moves that it has refuted, so it costs little to start again.
      for (const Edge& edge : std::span(graph_.edges).subspan(first_edge)) latest_edge_to_[edge.to] = kNoEdge;
      graph_.edges.resize(first_edge);
      open_.insert(open_.end() - 1, node);
      return true;
    }
    SolutionGraph::Node& done = graph_.nodes[node];
    done.first_edge = static_cast<std::uint32_t>(first_edge);
    done.edge_count = static_cast<std::uint32_t>(graph_.edges.size() - first_edge);
    done.expanded = whole;
    if (whole && done.edge_count == 0 && !board.empty()) {
      throw Contradiction("no move keeps the par of {}", graph_.nodes[0].throws_left);
    }
    return whole;
  }

  [[noreturn]] void refuse_par() const {
    throw Contradiction("a solution is shorter than the par of {}", graph_.nodes[0].throws_left);
  }

  /// Whether the board clears in `left` throws. If so, `node` is set to its place in the graph.
  Answer find_or_add(const Board& board, int left, std::uint32_t& node) {
    if (const auto known = index_.find(board); known != index_.end()) {
      node = known->second;
      if (graph_.nodes[node].throws_left < left) refuse_par();
      return graph_.nodes[node].throws_left == left ? Answer::yes : Answer::no;
    }
    const Answer answer = prover_.clears(board, left);
    if (answer != Answer::yes) return answer;
    if (board.empty() && left > 0) refuse_par();
    node = static_cast<std::uint32_t>(boards_.size());
    boards_.push_back(board);
    index_.emplace(board, node);
    open_.push_back(node);
    describe(board, left);
    return answer;
  }

  /// Adds the edge, or improves the one that leads to the same board.
  void link(std::size_t first_edge, std::uint32_t to, const Hand<Board>& hand, int col, int chain) {
    Edge edge{to, hand.sources, -1, static_cast<std::int16_t>(col), static_cast<std::int16_t>(chain)};
    if (hand.uniform) {
      // A player would not grab the run that the hand is to land on, unless that bares a bubble to the throw.
      const ColumnMask target = ColumnMask{1} << col;
      const ColumnMask bubbles = (hand.rest.bottoms() & hand.rest.of_kind(DropKind::bubble)).columns();
      if (edge.sources != target) edge.sources &= ~target | bubbles;
    }

    latest_edge_to_.resize(boards_.size(), kNoEdge);
    std::size_t& place = latest_edge_to_[to];
    if (place == kNoEdge || place < first_edge) {
      place = graph_.edges.size();
      graph_.edges.emplace_back();
    } else if (std::pair(-graph_.edges[place].chain, graph_.edges[place].awkwardness()) <=
               std::pair(-chain, edge.awkwardness())) {
      return;
    }
    if (!hand.uniform) {
      edge.order = static_cast<std::int32_t>(graph_.grab_orders.size());
      graph_.grab_orders.push_back(hand.grabs());
    }
    graph_.edges[place] = edge;
  }

  static constexpr int kFewestThrowsToDive = 4;
  static constexpr std::size_t kNoEdge = SIZE_MAX;

  Setting setting_;
  MoveWalk<Board> walk_;
  ExploreLimits limits_;
  Prover<Board> prover_;
  std::vector<Piece> sorts_;
  SolutionGraph graph_;
  std::vector<Board> boards_;  ///< Of the graph's nodes.
  std::unordered_map<Board, std::uint32_t, BoardHash<Board>> index_;
  std::vector<std::size_t> latest_edge_to_;
  std::vector<std::uint32_t> open_;
};

}  // namespace dropforge::puzzle
