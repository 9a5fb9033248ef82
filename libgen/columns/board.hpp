// A board as plain values: columns count from the left, rows from the ceiling.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "libgen/columns/piece.hpp"

namespace dropforge::columns {

inline constexpr int kMaxCols = 32;
inline constexpr int kMaxRows = 32;

/// Pieces hanging from the ceiling without gaps, the top one first. A hand has the same order.
using Column = std::vector<Piece>;
using Board = std::vector<Column>;

/// One move of a puzzle solution: some grabs and then one throw, made on an idle board.
struct Move {
  std::vector<int> grabs;
  std::optional<int> throw_col;  ///< Nothing where grabs that pop bubbles finish the board.

  bool operator==(const Move&) const = default;
};

inline int piece_count(const Board& board) {
  int count = 0;
  for (const Column& column : board) count += static_cast<int>(column.size());
  return count;
}

inline bool has_random_colour(const Board& board) {
  return std::ranges::any_of(
      board, [](const Column& column) { return std::ranges::any_of(column, &Piece::has_random_colour); });
}

}  // namespace dropforge::columns
