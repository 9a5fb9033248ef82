// The bound for a board with specials, rainbows, ice, colour ice, arrows or bombs: the best of several
// proofs, each of which stands alone. Three are here, and stranded_colours.hpp and fuses.hpp have the others.
#pragma once

#include <algorithm>

#include "libgen/puzzle/bounds/fuses.hpp"
#include "libgen/puzzle/bounds/stranded_colours.hpp"

namespace dropforge::puzzle::bounds {

/// The colours with too few pieces for a line. Ice takes a colour only from a clear of it, so it is no help.
template <class Census>
DROPFORGE_INLINE ColourMask short_colours(const Census& census) {
  if (!census.premises.include(kNothingIsDestroyed | kOnlyTouchSetsOff)) return 0;
  ColourMask colours = 0;
  for (const auto& colour : census.colours()) {
    if (colour.pieces + census.ever_rainbows.count() < census.length) colours |= colour.bit();
  }
  return colours;
}

/// With no line, nothing but bubbles ever leaves the board.
template <class Census>
DROPFORGE_INLINE bool is_stuck_without_a_line(const Census& census) {
  if (!census.premises.include(kOnlyTouchSetsOff | kParksAreQuiet)) return false;
  const auto& board = census.board;
  const int lacking = census.length - census.rainbows.count();
  for (const auto& colour : census.colours()) {
    if ((colour.body & board.coloured()).count() + census.floats.of(colour.colour) >= lacking) return false;
  }
  return lacking > 0 && ((board.all() & ~board.of_kind(DropKind::bubble)).any() || census.floats.groups != 0);
}

/// The colour that thaws the ice must clear again. Where no column holds a line's worth of one colour and
/// ice, each of its two lines takes a throw.
template <class Census>
DROPFORGE_INLINE bool ice_costs_a_throw(const Census& census) {
  constexpr Premises kNeeds = kOneColourAThrow | kOneLineAThrow | kBombsKeepTheirColumn | kOnlyTouchSetsOff |
                              kWavesDoNotOverlap | kNoWildcards | kNothingIsDestroyed;
  return census.has(DropKind::ice) && census.premises.include(kNeeds) &&
         std::ranges::none_of(census.colours(), [&](const auto& colour) {
           return may_have_line(colour.body | census.ice, census.floats, colour.colour, census.length);
         });
}

template <class Board, class Loose>
Bound aided(const Board& board, const Loose& floats, KindMask kinds, const Setting& setting) {
  const ColourCensus census(board, floats, kinds, setting);
  if (const ColourMask colours = short_colours(census))
    return {kNever, colours, Dead::short_colour, census.premises};
  if (is_stuck_without_a_line(census)) return {kNever, 0, Dead::no_line, census.premises};
  const int for_bombs = throws_for_bombs(census);
  if (for_bombs == kNever) return {kNever, 0, Dead::long_fuse, census.premises};
  const StrandedColours stranded(census);
  const int for_colours = stranded.throws() + (ice_costs_a_throw(census) ? 1 : 0);
  return {std::max(for_colours, for_bombs), stranded.needed(), Dead::no, census.premises};
}

/// The colours that, however they are thrown, leave at least `throws` to make of other pieces.
template <class Board, class Loose>
ColourMask colours_leaving(int throws, const Board& board, const Loose& floats, KindMask kinds,
                           const Setting& setting) {
  const ColourCensus census(board, floats, kinds, setting);
  const StrandedColours stranded(census);
  ColourMask colours = 0;
  for (const auto& colour : census.colours()) {
    if (stranded.throws(colour.bit()) >= throws) colours |= colour.bit();
  }
  return colours;
}

}  // namespace dropforge::puzzle::bounds
