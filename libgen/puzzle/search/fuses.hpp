// How many lines it takes to set every bomb off, on a board with no arrows.
//
// Bombs never change column, and a blast reaches the next column at most. So in each stretch of columns with
// bombs, one bomb must count all the way down, and a line counts it down once at most.
#pragma once

#include <span>

#include "libgen/columns/bit_board.hpp"
#include "libgen/puzzle/search/stranded.hpp"

namespace dropforge::puzzle {

struct LinesForBombs {
  int made = 0;  ///< Lines that must be made.
  int used = 0;  ///< Lines' worth of pieces that those use up.
};

/// `colour_sizes` is how many pieces each colour has. Leave it empty where a clear may be larger than its own
/// colour's flood, as with wipes, rainbows and ice: then any clear is taken to touch every bomb.
template <class Board>
LinesForBombs lines_for_bombs(const Board& board, std::span<const int> colour_sizes, int length) {
  using Bits = typename Board::Bits;
  struct Stretch {
    int last_col;
    int fuse;
  };
  const Bits bombs = board.of_kind(columns::DropKind::bomb);
  std::array<Stretch, Bits::kCols / 2> stretches;
  int count = 0;
  LinesForBombs lines;
  for (ColumnMask open = bombs.columns(); open != 0;) {
    const ColumnMask cols = open ^ without_first_stretch(open);
    open ^= cols;
    const Bits here = bombs & Bits::whole_columns(cols);
    int fuse = 1;
    while (!board.with_value(here, fuse).any()) ++fuse;
    lines = {std::max(lines.made, fuse), std::max(lines.used, fuse)};

    // One flood touches two stretches only if it holds a line, and a piece in every column between them.
    for (int i = 0; i < count && !colour_sizes.empty(); ++i) {
      const int bridge = std::countr_zero(cols) - stretches[i].last_col - 2 + length;
      int bridges = 0;
      for (const int pieces : colour_sizes) bridges += pieces / bridge;
      const int touches = fuse + stretches[i].fuse;
      lines = {std::max(lines.made, touches - bridges),
               std::max(lines.used, touches - (bridge < 2 * length ? bridges : 0))};
    }
    stretches[count++] = {static_cast<int>(std::bit_width(cols)) - 1, fuse};
  }
  return lines;
}

}  // namespace dropforge::puzzle
