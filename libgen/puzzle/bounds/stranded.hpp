// Whether one colour can clear where it hangs, judged by how many of it each column holds.
//
// A stretch is a maximal row of neighbouring columns that hold the colour. A line lies within one column, and
// its flood stays within that column's stretch. So a stretch with no column that could hold a line is
// stranded.
#pragma once

#include <algorithm>

#include "libgen/columns/board.hpp"
#include "libgen/columns/rules/cell_bits.hpp"

namespace dropforge::puzzle {

using columns::ColumnMask;

/// The columns that hold `count` or more of the cells.
template <class Bits>
DROPFORGE_INLINE ColumnMask columns_holding(Bits cells, int count) {
  if (count == 3) [[likely]] {
    return cells.without_top().without_top().columns();
  }
  for (int i = 1; i < count; ++i) cells = cells.without_top();
  return cells.columns();
}

constexpr ColumnMask without_first_stretch(ColumnMask cols) { return cols & (cols + (cols & (0 - cols))); }

/// The stretches of neighbouring columns in `held` that contain none of `seeds`.
template <int Cols>
DROPFORGE_INLINE ColumnMask stretches_without(ColumnMask held, ColumnMask seeds) {
  // A carry runs from each seed to the right-hand end of its stretch; doubling steps run back to the left.
  ColumnMask reached = (((held + seeds) ^ held) & held) | seeds;
  ColumnMask through = held;
  for (int step = 1; step < Cols; step *= 2) {
    reached |= (reached >> step) & through;
    through &= through >> step;
  }
  return held & ~reached;
}

/// The columns where pieces of the colour stay for ever unless it is thrown.
template <class Bits>
DROPFORGE_INLINE ColumnMask stranded_columns(Bits colour, int match_length) {
  return stretches_without<Bits::kCols>(colour.columns(), columns_holding(colour, match_length));
}

/// The columns where `count` more pieces would leave the colour with no stranded column.
template <class Bits>
DROPFORGE_INLINE ColumnMask columns_that_mend(Bits colour, int count, int match_length) {
  const ColumnMask stranded = stranded_columns(colour, match_length);
  const auto beside = [](ColumnMask cols) { return cols | cols << 1 | cols >> 1; };

  // The column joins the stretches on both sides of it, and must so reach every stranded one.
  ColumnMask targets = ~ColumnMask{0};
  if (stranded != 0) {
    const ColumnMask others = without_first_stretch(stranded);
    if (without_first_stretch(others) != 0) return 0;
    targets = beside(stranded ^ others) & (others == 0 ? targets : beside(others));
  }
  if (count >= match_length) return targets;
  // The joined stretch needs a column with a line: this one, or one that has it already.
  return targets & (columns_holding(colour, match_length - count) | beside(colour.columns() & ~stranded));
}

/// The fewest more pieces, spread over the `allowed` columns, that leave the colour with no stranded column.
template <class Bits>
int pieces_to_mend(Bits colour, ColumnMask allowed, int match_length) {
  constexpr int kImpossible = 1 << 12;
  // The least cost so far, by how the last stretch stands: ended, still without a line, or with one.
  int ended = 0;
  int lineless = kImpossible;
  int lined = kImpossible;
  for (int col = 0; col < Bits::kCols; ++col) {
    const int held = std::popcount(colour.column(col));
    const int price = ((allowed >> col) & 1U) != 0 ? 1 : kImpossible;
    const int fill = held == 0 ? price : 0;
    const int before_line = std::min(ended, lineless);
    ended = held == 0 ? std::min(ended, lined) : kImpossible;
    lined = std::min(lined + fill, before_line + std::max(match_length - held, 0) * price);
    lineless = before_line + fill;
  }
  return std::min(ended, lined);
}

}  // namespace dropforge::puzzle
