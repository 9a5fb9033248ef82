// A lower bound on the throws that clear a board. docs/search.md gives the reasons in full.
#pragma once

#include "libgen/puzzle/search/aided_bound.hpp"

namespace dropforge::puzzle {

/// The bound in the middle of a chain, which may yet finish the board.
template <class Board, class Loose>
DROPFORGE_INLINE Bound bound_within_chain(const Board& board, const Loose& floats,
                                          const columns::DropRules& rules) {
  if constexpr (!Board::kPlain) {
    const bool inert =
        !(board.all() & ~board.of_kind(DropKind::normal) & ~board.of_kind(DropKind::bubble)).any();
    if (!inert || (floats.groups >> kFloatColours) != 0 || floats.special != 0) {
      return AidedBound(board, floats, rules).bound();
    }
  }
  return bounds::unaided(board, floats, rules.match_length);
}

/// The colours that a solution of `left` throws may throw at all: those that leave enough throws for the
/// others. The bits above the colours stay set, for arrows and rainbows, unless every throw is owed to a
/// colour.
template <class Board, class Loose>
DROPFORGE_INLINE ColourMask throwable(const Board& board, const Loose& floats,
                                      const columns::DropRules& rules, const Bound& bound, int left) {
  if (left > 0 && std::popcount(bound.needed) == left) return bound.needed;
  ColourMask colours = ~ColourMask{0};
  if constexpr (!Board::kPlain) {
    if (!bound.disruptive || bound.throws < left) return colours;
    colours &= ~AidedBound(board, floats, rules).colours_leaving(left);
  }
  return colours;
}

template <class Board>
DROPFORGE_INLINE Bound lower_bound(const Board& board, const columns::DropRules& rules) {
  Bound bound = bound_within_chain(board, NoFloats{}, rules);
  const bool may_pop = rules.bubble_pop_on_grab && board.of_kind(DropKind::bubble).any();
  if (bound.throws == 0 && !board.empty() && !may_pop) bound.throws = 1;
  return bound;
}

}  // namespace dropforge::puzzle
