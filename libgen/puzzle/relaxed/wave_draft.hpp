// A wave of a floating position, as far as it has been chosen.
#pragma once

#include "libgen/puzzle/moves/moves.hpp"
#include "libgen/puzzle/relaxed/floating_clear.hpp"

namespace dropforge::puzzle {

template <class Board>
struct WaveDraft {
  using Bits = typename Board::Bits;

  /// Stacks that vanish stay in it until the wave ends, since they still hold others lower down.
  Floating<Board> position;
  columns::Wave<Bits> wave;
  Bits reach;
  StackMask gone = 0;
  ColumnMask may_have_risen = 0;  ///< The columns where a floating piece may have vanished.

  DROPFORGE_INLINE void choose(int colour, const FloatingClear<Bits>& clear,
                               const columns::DropRules& rules) {
    const Board& board = position.board;
    gone |= clear.used;
    may_have_risen |= (clear.reach & ~board.all()).columns() & position.columns_of(clear.used & ~clear.held);
    wave.cleared |= clear.matched;
    if constexpr (!Board::kPlain) {
      wave.touched |= clear.touched;
      reach |= clear.reach;
      if (!wave.ice_becomes && (clear.touched & board.of_kind(DropKind::ice)).any()) {
        wave.ice_becomes = columns::wave_steps::thawed(colour, clear.wipes, false, rules);
      }
    }
  }
};

}  // namespace dropforge::puzzle
