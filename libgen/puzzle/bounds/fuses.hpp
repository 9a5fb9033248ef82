// How many lines it takes to set every bomb off, on a board with no arrows.
//
// Bombs never change column, and a blast reaches the next column at most. So in each stretch of columns with
// bombs, one bomb must count all the way down, and a line counts it down once at most.
#pragma once

#include "libgen/puzzle/bounds/colour_census.hpp"

namespace dropforge::puzzle {

inline constexpr Premises kFuseNeeds =
    kBombsKeepTheirColumn | kBlastsAreLocal | kOnlyTouchSetsOff | kWavesDoNotOverlap;
/// To turn lines into throws.
inline constexpr Premises kFuseThrowsNeeds = kOneColourAThrow | kOneLineAThrow;
/// To tell that a clear cannot touch distant bombs.
inline constexpr Premises kFuseDistanceNeeds = kNoWipes | kNoWildcards | kNoColourGrows;

struct LinesForBombs {
  int made = 0;  ///< Lines that must be made.
  int used = 0;  ///< Lines' worth of pieces that those use up.
};

template <class Board, class Loose>
LinesForBombs lines_for_bombs(const ColourCensus<Board, Loose>& census) {
  using Bits = typename Board::Bits;
  struct Stretch {
    int last_col;
    int fuse;
  };
  const Bits bombs = census.board.of_kind(DropKind::bomb);
  std::array<Stretch, Bits::kCols / 2> stretches;
  int count = 0;
  LinesForBombs lines;
  for (ColumnMask open = bombs.columns(); open != 0;) {
    const ColumnMask cols = open ^ without_first_stretch(open);
    open ^= cols;
    const Bits here = bombs & Bits::whole_columns(cols);
    int fuse = 1;
    while (!census.board.with_value(here, fuse).any()) ++fuse;
    lines = {std::max(lines.made, fuse), std::max(lines.used, fuse)};

    // One flood touches two stretches only if it holds a line, and a piece in every column between them.
    for (int i = 0; i < count && census.premises.include(kFuseDistanceNeeds); ++i) {
      const int bridge = std::countr_zero(cols) - stretches[i].last_col - 2 + census.length;
      int bridges = 0;
      for (const auto& colour : census.colours()) bridges += colour.pieces / bridge;
      const int touches = fuse + stretches[i].fuse;
      lines = {std::max(lines.made, touches - bridges),
               std::max(lines.used, touches - (bridge < 2 * census.length ? bridges : 0))};
    }
    stretches[count++] = {static_cast<int>(std::bit_width(cols)) - 1, fuse};
  }
  return lines;
}

/// kNever if the board has too few lines left in it.
template <class Board, class Loose>
int throws_for_bombs(const ColourCensus<Board, Loose>& census) {
  if (!census.has(DropKind::bomb) || census.has(DropKind::arrow) || !census.premises.include(kFuseNeeds))
    return 0;
  // A line that takes in rainbows or thawed ice uses up at least one of them.
  int lines_left = (census.rainbows | census.ice).count();
  int lines_without_a_throw = lines_left;
  for (const auto& colour : census.colours()) {
    lines_left += colour.pieces / census.length;
    lines_without_a_throw += colour.has_line ? colour.pieces / census.length : 0;
  }
  const LinesForBombs lines = lines_for_bombs(census);
  if (lines.used > lines_left) return kNever;
  return census.premises.include(kFuseThrowsNeeds) ? lines.made - lines_without_a_throw : 0;
}

}  // namespace dropforge::puzzle
