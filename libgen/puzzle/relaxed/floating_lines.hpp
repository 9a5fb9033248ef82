// The lines that may stand once a floating position has risen. Those among the board's own pieces must clear.
// Those that need a floating stack may clear or not.
#pragma once

#include "libgen/puzzle/bounds/bound.hpp"
#include "libgen/puzzle/relaxed/wave_draft.hpp"

namespace dropforge::puzzle {

/// Where a wave has brought pieces together. A line with a parked piece in it clears as soon as it stands, so
/// each new one has such a seam in it.
template <class Bits>
struct Seams {
  Bits under;           ///< The board's pieces that have lost the one below them.
  ColumnMask anywhere;  ///< The columns where a seam may lie among the floating pieces.

  Seams right_of(int col) const {
    return {under & ~Bits::whole_columns(low_bits(col)), anywhere & ~low_bits(col)};
  }
};

template <class Board, class ShouldStop>
class FloatingLines {
 public:
  using Bits = typename Board::Bits;
  using Position = Floating<Board>;
  using Stack = typename Position::Stack;
  using Clear = FloatingClear<Bits>;
  using Clears = FloatingClears<Board, ShouldStop>;

  /// `clears` is used as a stack, which each wave of a chain adds to and gives back.
  FloatingLines(const Setting& setting, std::vector<Clear>& clears, ShouldStop& should_stop)
      : setting_(setting), clears_(clears), should_stop_(should_stop) {}

  DROPFORGE_INLINE Clears list_clears(const Position& position, Strain strain) const {
    return {clears_, position, strain, setting_.rows, should_stop_};
  }

  /// The colours with a line in `lines`, or with stacks that could finish one at the `seams`.
  DROPFORGE_INLINE ColourMask colours(const Board& board, const FloatTotals& totals, Bits lines,
                                      const Seams<Bits>& seams) const {
    ColourMask colours = board.colours_in(lines);
    for (const int colour : columns::SetBits(totals.groups & low_bits(kFloatColours))) {
      colours |=
          unsigned{line_columns(board, colour, seams, totals.columns_of(colour), totals.of(colour)) != 0}
          << colour;
    }
    return colours;
  }

  /// Calls `then(draft, anything_clears)` for each choice of clears of those colours, until it or
  /// `should_stop()` gives true, and gives whether one did.
  template <class Then>
  DROPFORGE_INLINE bool for_each_wave(const Position& position, ColourMask colours, Bits lines,
                                      const Seams<Bits>& seams, const Then& then) {
    const std::size_t base = clears_.size();
    std::array<Choices, 2 * kFloatColours> choices;
    int count = 0;
    bool ended = false;
    for (const int colour : columns::SetBits(colours)) {
      for_each_strain(position, colour, setting_.rules, [&](Strain strain) {
        Clears clears = list_clears(position, strain);
        const Bits certain = lines & clears.colour();
        ended = ended || add_lines(position, colour, clears, {.reach = certain}, seams);
        choices[count++] = {colour, !certain.any(), clears.first(), clears_.size()};
        return false;
      });
    }
    ended = ended || combine({position}, choices.data(), count, false, then);
    clears_.resize(base);
    return ended;
  }

 private:
  struct Choices {
    int colour;
    bool optional;
    std::size_t first;
    std::size_t end;
  };

  /// Those of the columns where so many floating pieces could finish a line.
  DROPFORGE_INLINE ColumnMask line_columns(const Board& board, int colour, const Seams<Bits>& seams,
                                           ColumnMask among, int pieces) const {
    const int length = setting_.rules.match_length;
    const Bits runs = hands::bottom_runs(board.all(), cells_of(board, colour));
    among &= seams.anywhere | (runs & seams.under).columns();
    return pieces >= length ? among : among & columns_holding(runs, length - pieces);
  }

  /// Lists the clears from `lines`, and from each choice of further lines that stacks finish.
  bool add_lines(const Position& position, int colour, Clears& clears, const Clear& lines,
                 const Seams<Bits>& seams) {
    if (lines.reach.any()) clears.start(lines);
    const StackMask spare = clears.own_stacks() & ~lines.used;
    const Board& board = position.board;
    const int length = setting_.rules.match_length;
    for (const int col : columns::SetBits(
             line_columns(board, colour, seams, position.columns_of(spare), position.pieces_in(spare)))) {
      if (should_stop_()) return true;
      const StackMask here =
          position.stacks_where(spare, [=](Stack stack) { return ((stack.cols() >> col) & 1U) != 0; });
      const int run = std::popcount(hands::bottom_runs(board.all(), clears.colour()).column(col));
      for (StackMask chosen = here; chosen != 0; chosen = (chosen - 1) & here) {
        const int pieces = position.pieces_in(chosen);
        // More stacks than a line needs can join it later.
        if (run + pieces < length || pieces - position.stacks[std::countr_zero(chosen)].size() >= length)
          continue;
        // Right under the colour's own run, or lower down as a line of floating pieces alone.
        const unsigned tops = pieces < length ? 1U << board.height(col)
                                              : tops_under(position, position.present & ~chosen).column(col);
        for (const int row : columns::SetBits(tops & low_bits(std::max(setting_.rows - pieces + 1, 0)))) {
          const Clear more{.reach = lines.reach | Bits::in_column(col, low_bits(pieces) << row),
                           .used = lines.used | chosen};
          if (add_lines(position, colour, clears, more, seams.right_of(col))) return true;
        }
      }
    }
    return false;
  }

  /// Tries each colour's choices with those of the others.
  template <class Then>
  bool combine(WaveDraft<Board> draft, const Choices* choices, int count, bool anything_clears,
               const Then& then) {
    if (count == 0) return then(draft, anything_clears);
    if (choices->optional && combine(draft, choices + 1, count - 1, anything_clears, then)) return true;
    for (std::size_t i = choices->first; i < choices->end; ++i) {
      WaveDraft<Board> chosen = draft;
      chosen.choose(choices->colour, clears_[i], setting_.rules);
      if (combine(chosen, choices + 1, count - 1, true, then)) return true;
    }
    return false;
  }

  const Setting& setting_;
  std::vector<Clear>& clears_;
  ShouldStop& should_stop_;
};

}  // namespace dropforge::puzzle
