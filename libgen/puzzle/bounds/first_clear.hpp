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

namespace bounds {

/// Whether the floating pieces that stay out of the hand can mend a colour once some of its `optional`
/// stretches are gone.
template <class Bits>
bool may_mend_without(Bits body, ColumnMask optional, const Spare& spare, int length) {
  if (optional == 0) return stranded_columns(body, length) == 0 || may_mend(body, spare, length);
  const ColumnMask others = without_first_stretch(optional);
  return may_mend_without(body & ~Bits::whole_columns(optional ^ others), others, spare, length) ||
         may_mend_without(body, others, spare, length);
}

}  // namespace bounds

/// The columns where the last line of a colour may be thrown: the flood must take every stranded stretch of
/// its `body` that the spare pieces do not mend. Of the body, only `matching` can flood, and the line and the
/// spare pieces lie in `vacant` cells. Those of the body are as good as gone.
template <class Bits>
DROPFORGE_INLINE ColumnMask columns_that_finish(Bits body, ColumnMask stranded, Bits matching, Bits vacant,
                                                const Spare& spare, int length) {
  Bits to_flood = body & ~vacant & Bits::whole_columns(stranded);
  if (spare.pieces > 0) {
    // They may also lead the flood to any column.
    to_flood &= ~columns::flood(vacant.neighbours() & matching, matching);
    const ColumnMask optional = stretches_without<Bits::kCols>(stranded, to_flood.columns());
    return bounds::may_mend_without(body, optional, spare, length) ? ~ColumnMask{0} : 0;
  }
  ColumnMask targets = (to_flood & ~matching).any() ? 0 : ~ColumnMask{0};
  while (to_flood.any() && targets != 0) {
    const Bits group = columns::flood(to_flood.first(), matching);
    to_flood &= ~group;
    targets &= (group.neighbours() & vacant).columns();
  }
  return targets;
}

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
    const int lacking = std::max(length - grabbed.count(), 0);
    const bool split = ((floats.split >> colour) & 1U) != 0;
    const Spare spare{split || lacking == 0 ? loose - lacking : 0, floats.columns_of(colour), split};
    if (spare.pieces > 0 && ice.any()) return true;
    const ColumnMask stranded = stranded_columns(body | ice, length);
    if (columns_that_finish(body, stranded, own, ~all | parked | grabbed, spare, length) != 0) return true;
  }
  return false;
}

}  // namespace dropforge::puzzle
