// A lower bound on the throws that clear a board. docs/search.md gives the reasons in full.
#pragma once

#include "libgen/puzzle/bounds/aided_bound.hpp"

namespace dropforge::puzzle {

template <class Board, class Loose>
DROPFORGE_INLINE KindMask kinds_on(const Board& board, const Loose& floats) {
  if constexpr (Board::kPlain) return 0;
  return kinds_on(board) | (floats.special != 0 ? kind_bit(DropKind::special) : 0) |
         ((floats.groups >> kFloatColours) != 0 ? kind_bit(DropKind::arrow) : 0);
}

/// The bound in the middle of a chain, which may yet finish the board.
template <class Board, class Loose>
DROPFORGE_INLINE Bound bound_within_chain(const Board& board, const Loose& floats, const Setting& setting) {
  const KindMask kinds = kinds_on(board, floats);
  if constexpr (!Board::kPlain) {
    if ((kinds & ~kind_bit(DropKind::bubble)) != 0) return bounds::aided(board, floats, kinds, setting);
  }
  const Premises premises = setting.premises.given(kinds);
  if (!premises.include(kColourBoundNeeds)) return {.premises = premises};
  return bounds::unaided(board, floats, setting.rules.match_length, premises);
}

/// The colours that a solution of `left` throws may throw at all: those that leave enough throws for the
/// others. The bits above the colours stay set, for arrows and rainbows, unless every throw is owed to a
/// colour. It needs only what the bound does.
template <class Board, class Loose>
DROPFORGE_INLINE ColourMask throwable(const Board& board, const Loose& floats, const Setting& setting,
                                      const Bound& bound, int left) {
  if (left > 0 && std::popcount(bound.needed) == left) return bound.needed;
  if constexpr (!Board::kPlain) {
    if (bound.throws >= left && !bound.premises.include(kNoWildcards | kNothingIsDestroyed)) {
      return ~bounds::colours_leaving(left, board, floats, kinds_on(board, floats), setting);
    }
  }
  return ~ColourMask{0};
}

/// Whether a colour that is thrown now must be left with nothing stranded: the other colours need all the
/// throws that follow, and nothing else can clear it.
inline bool must_mend(const Bound& bound, int colour, int left) {
  return std::popcount(bound.needed & ~(ColourMask{1} << colour)) == left - 1 &&
         bound.premises.include(kColourBoundNeeds);
}

template <class Board>
DROPFORGE_INLINE Bound lower_bound(const Board& board, const Setting& setting) {
  Bound bound = bound_within_chain(board, NoFloats{}, setting);
  if (bound.throws == 0 && !board.empty() && bound.premises.include(kGrabsOnlyLift)) bound.throws = 1;
  return bound;
}

}  // namespace dropforge::puzzle
