// for_each_move for the metrics: within a budget, and compiled once for each layout whoever calls it.
#pragma once

#include <cstddef>
#include <functional>

#include "libgen/puzzle/moves/moves.hpp"
#include "libgen/puzzle/search/budget.hpp"

namespace dropforge::puzzle {

template <class Board>
struct BoardHash {
  std::size_t operator()(const Board& board) const noexcept { return board.hash(); }
};

/// What a board costs in a hash table, with room for the table to grow.
template <class Board>
inline constexpr std::size_t kBytesForBoard = 4 * sizeof(Board) + 128;

template <class Board>
class MoveWalk {
 public:
  using Visit = std::function<bool(const Hand<Board>&, int col, const Thrown<Board>&)>;

  MoveWalk(const Setting& setting, NodeBudget& budget) : setting_(setting), budget_(budget) {}

  /// True if every move was visited, and false if `visit` gave true or the budget ran out.
  bool visit_all(const Board& board, const Visit& visit) {
    return !for_each_move(
        board, setting_, [&](const Hand<Board>& hand, int col, const Thrown<Board>& thrown) {
          return visit(hand, col, thrown) ||
                 (++moves_ % kMovesBetweenChecks == 0 && budget_.spend(kNodesBetweenChecks));
        });
  }

 private:
  static constexpr unsigned kMovesBetweenChecks = 1024;
  static constexpr unsigned kNodesBetweenChecks = 32;

  Setting setting_;
  NodeBudget& budget_;
  unsigned moves_ = 0;
};

}  // namespace dropforge::puzzle
