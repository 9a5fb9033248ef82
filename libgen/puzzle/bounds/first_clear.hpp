// A look ahead for boards with no throw to spare, which are most of those that a search meets.
//
// Each needed colour is then thrown exactly once, and no other colour at all. Until the first line is thrown,
// nothing rises and the only moves are parks of needed colours. That line is its colour's one throw, so every
// stranded piece of the colour must be in the hand or in the flood. If no needed colour can manage that, the
// board needs another throw.
#pragma once

#include "libgen/puzzle/bounds/bound.hpp"
#include "libgen/puzzle/moves/moves.hpp"

namespace dropforge::puzzle {

inline constexpr Premises kFirstClearNeeds =
    kOneColourAThrow | kParksAreQuiet | kOnlyTouchSetsOff | kNoWildcards | kNothingIsDestroyed;

/// False only if the board cannot be cleared with one throw of each of the bound's needed colours.
template <class Board, class Loose>
bool may_make_first_clear(const Board& board, const Loose& floats, const Bound& bound, int length) {
  using Bits = typename Board::Bits;
  const Bits all = board.all();
  const Bits ice = board.of_kind(DropKind::ice);
  const Bits specials = board.of_kind(DropKind::special);
  if (!bound.premises.include(kFirstClearNeeds)) return true;

  Bits movable;
  for (const int colour : columns::SetBits(bound.needed))
    movable |= board.with_value(board.coloured(), colour);
  // A park may strike a bubble, and then pieces rise before any line is thrown.
  const Bits bubbles = board.of_kind(DropKind::bubble);
  if (bubbles.any() && (hands::bottom_runs(all, movable | bubbles) & bubbles).any()) return true;

  for (const int colour : columns::SetBits(bound.needed)) {
    const Bits own = board.with_value(board.coloured(), colour);
    const Bits parked = hands::bottom_runs(all, movable & ~own);
    const Bits grabbed = hands::bottom_runs(all & ~parked, own);
    const int loose = floats.of(colour);
    if (grabbed.count() + loose < length) continue;
    if ((own & specials).any() || ((floats.special >> colour) & 1U) != 0) return true;

    const Bits body = board.with_value(bodies_of(board), colour);
    if (loose > 0 && bounds::may_have_line(body | ice, floats, colour, length)) return true;
    Bits to_flood = body & ~grabbed & Bits::whole_columns(stranded_columns(body | ice, length));
    if ((to_flood & ~own).any()) continue;

    // Every group of those must touch the column where the line lands, or a floating stack that leads there.
    const Bits landing = ~all | parked | grabbed;
    ColumnMask targets = ~ColumnMask{0};
    while (to_flood.any() && targets != 0) {
      const Bits group = columns::flood(to_flood.first(), own);
      to_flood &= ~group;
      targets = (loose > 0 ? ~ColumnMask{0} : targets) & (group.neighbours() & landing).columns();
    }
    if (targets != 0) return true;
  }
  return false;
}

}  // namespace dropforge::puzzle
