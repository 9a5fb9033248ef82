// Questions about all the pieces of a board.
#pragma once

#include <algorithm>

#include "libgen/columns/board.hpp"

namespace dropforge::columns {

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
