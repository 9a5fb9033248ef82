// The bound for a board where nothing clears a colour but its own lines and floods.
//
// A throw moves pieces of one colour at most, and nothing else moves a piece to another column. So each
// colour with stranded pieces costs a throw of its own. With floating stacks, that must hold wherever they
// hang.
#pragma once

#include "libgen/puzzle/bounds/stranded.hpp"
#include "libgen/puzzle/moves/premises.hpp"
#include "libgen/puzzle/relaxed/floats.hpp"

namespace dropforge::puzzle {

using columns::ColourMask;

/// More throws than any solution has.
inline constexpr int kNever = 10000;

/// Why no play can clear a board.
enum class Dead : std::uint8_t { no, short_colour, no_line, long_fuse };

struct Bound {
  int throws = 0;         ///< kNever for a dead board.
  ColourMask needed = 0;  ///< Colours that every solution throws; on a dead board, the short colour.
  Dead dead = Dead::no;
  Premises premises;  ///< Those that hold on the board.
};

/// Nothing clears a colour but its own lines and floods.
inline constexpr Premises kColourBoundNeeds =
    kOneColourAThrow | kNoWipes | kNoWildcards | kNoColourGrows | kNothingIsDestroyed;

/// The pieces that have a colour, whether or not they can match yet.
template <class Board>
DROPFORGE_INLINE auto bodies_of(const Board& board) {
  return board.coloured() | board.of_kind(DropKind::colour_ice);
}

/// Floating pieces of one colour.
struct Spare {
  int pieces = 0;
  ColumnMask cols = 0;
  bool split = false;  ///< They may be in several stacks.
};

namespace bounds {

/// Whether the spare pieces, of which there must be some, can hang so that none of the colour is stranded.
template <class Bits>
DROPFORGE_INLINE bool may_mend(Bits body, const Spare& spare, int length) {
  return (columns_that_mend(body, spare.pieces, length) & spare.cols) != 0 ||
         (spare.split && pieces_to_mend(body, spare.cols, length) <= spare.pieces);
}

/// Whether some of a colour is stranded wherever its floating pieces hang.
template <class Bits, class Loose>
DROPFORGE_INLINE bool is_stranded(Bits body, const Loose& floats, int colour, int length) {
  const int loose = floats.of(colour);
  if (loose == 0) return stranded_columns(body, length) != 0;
  return !may_mend(body, {loose, floats.columns_of(colour), ((floats.split >> colour) & 1U) != 0}, length);
}

/// Whether a column may hold a line's worth of the cells and the colour's floating pieces.
template <class Bits, class Loose>
DROPFORGE_INLINE bool may_have_line(Bits cells, const Loose& floats, int colour, int length) {
  const int loose = floats.of(colour);
  if (loose >= length || columns_holding(cells, length) != 0) return true;
  return loose > 0 && (columns_holding(cells, length - loose) & floats.columns_of(colour)) != 0;
}

/// `premises` must include kColourBoundNeeds.
template <class Board, class Loose>
Bound unaided(const Board& board, const Loose& floats, int length, Premises premises) {
  Bound bound{.premises = premises};
  auto open = bodies_of(board);
  for (int colour = 0; open.any() || (floats.groups >> colour) != 0; ++colour) {
    const auto body = board.with_value(open, colour);
    open ^= body;
    const int count = body.count() + floats.of(colour);
    if (count > 0 && count < length) {
      return {kNever, ColourMask{1} << colour, Dead::short_colour, premises};
    }
    bound.needed |= static_cast<ColourMask>(is_stranded(body, floats, colour, length)) << colour;
  }
  bound.throws = std::popcount(bound.needed);
  return bound;
}

}  // namespace bounds
}  // namespace dropforge::puzzle
