// One wave on a plain board, for callers that follow single pieces: the timed game and the pictures.
// It runs the same wave as the search (wave.hpp) and lists what that decided.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "libgen/columns/board.hpp"
#include "libgen/columns/rules/ruleset.hpp"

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
  CellSet thrown;
  CellSet away;  ///< Pieces on their way, which only what takes in the whole board reaches.
  Wipes wipes_due;

  /// A thrown stack lands from `row` down, and strikes the piece above it.
  void add_thrown(int col, int row, int count) {
    if (row > 0) struck.add(col, row - 1);
    for (int i = 0; i < count; ++i) {
      landed.add(col, row + i);
      thrown.add(col, row + i);
    }
  }
};

struct ColourClear {
  int colour = kNoColour;  ///< kNoColour for a line of rainbows alone.
  CellSet matched;         ///< Lines and their floods. A rainbow may be in those of several colours.
  bool wipes = false;      ///< For a special or a rainbow in this match, or in one whose clocks have gone.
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
  CellSet ticked;             ///< Bombs that counted down, those that went off included.
  Wipes wipes_later;

  bool has_match() const {
    return std::ranges::any_of(clears, [](const ColourClear& clear) { return !clear.matched.empty(); });
  }
  bool changes_nothing() const { return gone.empty() && ticked.empty(); }
};

/// Steps 1 to 4 of a wave. The board is left as it is.
WaveReport read_wave(const Board& board, const Ruleset& rules, const WaveCause& cause);

struct PlayedWave {
  WaveReport report;
  /// The clocks that go before the next wave: this wave's, unless waves overlap. Then a wave may also change
  /// nothing, and stand only for the clocks that go after it.
  CellSet vanished;
};

/// Plays the waves of a throw or a pop on a still board, until it is still again.
std::vector<PlayedWave> play_waves(Board& board, const Ruleset& rules, const WaveCause& cause);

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
