// Greedy play: always a move that removes the most pieces. Every tie is followed, so the answer does not
// depend on the order of moves.
#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "libgen/puzzle/bounds/bound.hpp"
#include "libgen/puzzle/measure/move_walk.hpp"

namespace dropforge::puzzle {

/// Nothing if the budget or the memory ran out.
template <class Board>
std::optional<bool> play_greedily(const Board& start, const Setting& setting, int throws, NodeBudget& budget,
                                  std::size_t memory_bytes) {
  MoveWalk<Board> walk(setting, budget);
  // Breadth first, so a board is first met with the most throws left.
  std::vector<std::pair<Board, int>> reached = {{start, throws}};
  std::unordered_set<Board, BoardHash<Board>> seen;
  std::vector<std::pair<Board, int>> best;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Board board = reached[next].first;
    const int left = reached[next].second;
    if (board.empty()) return true;
    int fewest = board.all().count() - 1;
    best.clear();
    const bool whole = walk.visit_all(board, [&](const Hand<Board>&, int col, const Thrown<Board>& thrown) {
      const int pieces = thrown.board.all().count();
      if (pieces > fewest) return false;
      if (pieces < std::exchange(fewest, pieces)) best.clear();
      best.emplace_back(thrown.board, left - (col < 0 ? 0 : 1));
      return (reached.size() + best.size()) * kBytesForBoard<Board> > memory_bytes;
    });
    if (!whole) return std::nullopt;
    for (const auto& [after, throws_after] : best) {
      if (lower_bound(after, setting).throws <= throws_after && seen.insert(after).second) {
        reached.emplace_back(after, throws_after);
      }
    }
  }
  return false;
}

}  // namespace dropforge::puzzle
