// One wave on a plain board, for callers that follow single pieces: the timed game and the pictures.
// It runs the same wave as the search (wave.hpp) and lists what that decided.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "libgen/columns/board.hpp"
#include "libgen/columns/rules.hpp"

namespace dropforge::columns {

struct CellSet {
  std::array<std::uint32_t, kMaxCols> rows_of{};  ///< Bit r of entry c is the cell in column c, row r.

  bool has(int col, int row) const { return ((rows_of[col] >> row) & 1U) != 0; }
  void add(int col, int row) { rows_of[col] |= 1U << row; }
  bool empty() const { return *this == CellSet{}; }
  bool operator==(const CellSet&) const = default;
};

struct WaveCause {
  CellSet landed;  ///< Pieces that were just thrown or have just risen.
  CellSet struck;  ///< The cell that a throw landed on or a grab popped. Only a bubble there reacts.
  CellSet inert;   ///< Pieces that take no part, as if their cells were empty: those already clearing.

  /// A thrown stack lands from `row` down, and strikes the piece above it.
  void add_thrown(int col, int row, int count) {
    if (row > 0) struck.add(col, row - 1);
    for (int i = 0; i < count; ++i) landed.add(col, row + i);
  }
};

struct ColourClear {
  int colour = kNoColour;  ///< kNoColour for a line of rainbows alone.
  CellSet matched;         ///< Lines and their floods. A rainbow may be in those of several colours.
  bool wipes = false;      ///< The match held a special or a rainbow.
  CellSet wiped;           ///< The rest of the colour, if it wipes.
};

struct WaveReport {
  std::vector<ColourClear> clears;  ///< Lowest colour first, a colourless line last.
  CellSet popped;                   ///< Bubbles popped by a touch, a strike or spreading.
  CellSet rayed;                    ///< Cleared by an arrow and by nothing above.
  CellSet blasted;                  ///< Cleared by a bomb and by nothing above.
  CellSet gone;                     ///< All of the above.
  CellSet thawed_ice;               ///< Plain ice that stays, and becomes `ice_becomes`.
  Piece ice_becomes;
  CellSet thawed_colour_ice;  ///< Colour ice that stays, and becomes a normal of its colour.
  CellSet ticked;             ///< Bombs that a clear touched, those that went off included.
};

/// Steps 1 to 4 of a wave. The board is left as it is.
WaveReport read_wave(const Board& board, const DropRules& rules, const WaveCause& cause);

/// What the piece in a cell that is not gone has become after the wave.
Piece piece_after(const WaveReport& wave, Piece piece, int col, int row);

/// Takes the `gone` rows out of a column, and the rest rise. `stays(item, from, to)` sees each of those in
/// its new place, from the ceiling down. BitBoard does the same to all columns at once, having no single
/// pieces.
template <class Item>
void close_up(std::vector<Item>& column, std::uint64_t gone, auto&& stays) {
  int to = 0;
  for (int from = 0; from < std::ssize(column); ++from) {
    if ((gone >> from & 1U) != 0) continue;
    column[to] = column[from];
    stays(column[to], from, to);
    ++to;
  }
  column.resize(to);
}

}  // namespace dropforge::columns
