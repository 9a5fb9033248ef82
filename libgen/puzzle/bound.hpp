// A lower bound on the throws that clear a board. docs/search.md gives the reasons in full.
//
// A throw moves pieces of one colour at most, and nothing else moves a piece to another column. So a colour
// whose pieces cannot all clear in the columns where they hang costs a throw of its own, and those add up.
// Rainbows, ice, arrows and bombs can each excuse some colours; the bound grants every excuse that could
// work. With floating pieces it holds wherever they hang.
#pragma once

#include <optional>

#include "libgen/puzzle/excuses.hpp"
#include "libgen/puzzle/floats.hpp"

namespace dropforge::puzzle {

using columns::ColourMask;

/// Why no play can clear a board.
enum class Dead : std::uint8_t { no, short_colour, no_line, long_fuse };

struct Bound {
  int throws = 0;         ///< kNever for a dead board.
  ColourMask needed = 0;  ///< Colours that every solution throws; on a dead board, the short colour.
  Dead dead = Dead::no;
  bool unaided = true;      ///< Nothing but its own lines and floods can clear a colour.
  bool disruptive = false;  ///< There are rainbows, arrows or bombs.
};

/// The pieces that have a colour, whether or not they can match yet.
template <class Board>
DROPFORGE_INLINE auto bodies_of(const Board& board) {
  return board.coloured() | board.of_kind(DropKind::colour_ice);
}

namespace bounds {

/// Whether some of a colour is stranded wherever its floating pieces hang.
template <class Bits, class Loose>
DROPFORGE_INLINE bool is_stranded(Bits body, const Loose& floats, int colour, int length) {
  const int loose = floats.of(colour);
  if (loose == 0) return stranded_columns(body, length) != 0;
  if ((columns_that_mend(body, loose, length) & floats.columns_of(colour)) != 0) return false;
  return ((floats.split >> colour) & 1U) == 0 ||
         pieces_to_mend(body, floats.columns_of(colour), length) > loose;
}

/// Whether a column may hold a line's worth of the cells and the colour's floating pieces.
template <class Bits, class Loose>
DROPFORGE_INLINE bool may_have_line(Bits cells, const Loose& floats, int colour, int length) {
  const int loose = floats.of(colour);
  if (loose >= length || columns_holding(cells, length) != 0) return true;
  return loose > 0 && (columns_holding(cells, length - loose) & floats.columns_of(colour)) != 0;
}

/// For a board where nothing clears a colour but its own lines and floods.
template <class Board, class Loose>
Bound unaided(const Board& board, const Loose& floats, int length) {
  Bound bound;
  auto open = bodies_of(board);
  for (int colour = 0; open.any() || (floats.groups >> colour) != 0; ++colour) {
    const auto body = board.with_value(open, colour);
    open ^= body;
    const int count = body.count() + floats.of(colour);
    if (count > 0 && count < length) {
      return {kNever, ColourMask{1} << colour, Dead::short_colour};
    }
    bound.needed |= static_cast<ColourMask>(is_stranded(body, floats, colour, length)) << colour;
  }
  bound.throws = std::popcount(bound.needed);
  return bound;
}

/// The fewest waves that can set every bomb off. A wave counts a bomb down once, bombs never change column,
/// and a blast reaches the next column at most. So in each stretch of columns with bombs, one must count
/// down.
template <class Board>
int waves_for_bombs(const Board& board) {
  const auto bombs = board.of_kind(DropKind::bomb);
  const ColumnMask held = bombs.columns();
  ColumnMask lit = 0;
  int waves = 0;
  while (stretches_without<Board::Bits::kCols>(held, lit) != 0)
    lit |= board.with_value(bombs, ++waves).columns();
  return waves;
}

template <class Board, class Loose>
Bound aided(const Board& board, const Loose& floats, const columns::DropRules& rules) {
  using Bits = typename Board::Bits;
  const int length = rules.match_length;
  const Bits ice = board.of_kind(DropKind::ice);
  const Bits rainbows = board.of_kind(DropKind::rainbow);
  const Bits specials = board.of_kind(DropKind::special);
  const Bits bombs = board.of_kind(DropKind::bomb);
  const Bits ever_rainbows = rainbows.any() && rules.thaw_keeps_kind ? rainbows | ice : rainbows;
  const unsigned loose_colours = floats.groups & columns::low_bits(kFloatColours);
  const bool arrows = board.of_kind(DropKind::arrow).any() || floats.groups != loose_colours;
  const bool explosive = arrows || bombs.any();
  const int rainbow_count = rainbows.count();

  std::array<Stranded<Bits>, columns::kMaxColours> colours;
  int count = 0;
  int lines_left = 0;
  int lines_in_place = 0;
  ColourMask needed = 0;
  ColourMask lined = 0;
  ColourMask ice_may_join = 0;
  bool ice_may_chain = false;
  bool line_possible = rainbow_count >= length;
  Bits open = bodies_of(board);
  for (int colour = 0; open.any() || (loose_colours >> colour) != 0; ++colour) {
    const Bits body = board.with_value(open, colour);
    const ColourMask bit = ColourMask{1} << colour;
    const int loose = (loose_colours & bit) != 0 ? floats.of(colour) : 0;
    const int pieces = body.count() + loose;
    if (pieces == 0) continue;
    open ^= body;
    // Ice takes a colour only from a clear of it, so it cannot make up a short one.
    if (!explosive && pieces + ever_rainbows.count() < length) {
      return {kNever, bit, Dead::short_colour};
    }
    line_possible = line_possible || (body & board.coloured()).count() + loose + rainbow_count >= length;
    lines_left += pieces / length;
    if (ice.any()) ice_may_chain = ice_may_chain || may_have_line(body | ice, floats, colour, length);

    const bool has_line = may_have_line(body, floats, colour, length);
    lines_in_place += has_line ? pieces / length : 0;
    if (!is_stranded(body, floats, colour, length)) continue;
    if (has_line && ((body & specials).any() || (floats.special & bit) != 0)) continue;
    // What stays stranded even if every column that may hold the floating pieces held them all.
    ColumnMask held = body.columns();
    ColumnMask lines = columns_holding(body, length);
    if (loose > 0) {
      held |= floats.columns_of(colour);
      lines |= floats.columns_of(colour) & (loose < length ? columns_holding(body, length - loose) : held);
    }
    const ColumnMask stranded = stretches_without<Bits::kCols>(held, lines);
    colours[count++] = {body, body & Bits::whole_columns(stranded), has_line, colour};
    needed |= bit;
    lined |= has_line ? bit : 0;
    if (has_line && ice.any() &&
        (loose > 0 || (stranded_columns(body | ice, length) & stranded) != stranded)) {
      ice_may_join |= bit;
    }
  }

  if (!line_possible && ((board.all() & ~board.of_kind(DropKind::bubble)).any() || floats.groups != 0)) {
    return {kNever, 0, Dead::no_line};
  }
  int throws_for_bombs = 0;
  if (bombs.any() && !arrows) {
    // A line that takes in rainbows or thawed ice uses up at least one of them.
    const int more_lines = (rainbows | ice).count();
    const int waves = waves_for_bombs(board);
    if (waves > lines_left + more_lines) return {kNever, 0, Dead::long_fuse};
    // A throw makes one line at most, now or later. Any other must already hang in one column.
    throws_for_bombs = waves - lines_in_place - more_lines;
  }

  // The throws for the stranded colours, leaving out those that something else clears.
  const auto loose_arrows = [&](int dir) { return floats.of(kFloatColours + dir); };
  std::optional<Demolition<Board>> demolition;
  ColourMask weak = 0;
  if (explosive) {
    demolition.emplace(board, std::array{loose_arrows(0), loose_arrows(1), loose_arrows(2), loose_arrows(3)});
    for (int i = 0; i < count; ++i)
      weak |= ColourMask{demolition->can_destroy(colours[i].stranded)} << colours[i].colour;
  }
  const auto throws_without = [&](ColourMask excused) {
    std::array<Bits, columns::kMaxColours> cells;
    int listed = 0;
    for (int i = 0; i < count; ++i) {
      if ((((weak & ~excused) >> colours[i].colour) & 1U) != 0) cells[listed++] = colours[i].stranded;
    }
    return std::popcount(needed & ~weak & ~excused) +
           (listed == 0 ? 0 : demolition->throws(cells.data(), listed));
  };

  if (rainbows.any()) {
    // A flood that meets a rainbow wipes its colour, so a line of its own is all that such a colour needs.
    const int served = lines_from_rainbows(colours.data(), count, ever_rainbows, length);
    return {std::max(throws_without(lined) - served, 0), served > 0 ? 0 : needed & ~weak & ~lined, Dead::no,
            false};
  }
  int throws = throws_without(0);
  // All ice thaws at once, into one colour.
  for (ColourMask left = ice_may_join; left != 0; left &= left - 1)
    throws = std::min(throws, throws_without(left & (0 - left)));
  // The colour that thaws the ice must clear again, and no column can give it a second line.
  if (ice.any() && !explosive && !ice_may_chain) ++throws;
  return {std::max(throws, throws_for_bombs), needed & ~weak & ~ice_may_join, Dead::no, false};
}

}  // namespace bounds

/// The bound in the middle of a chain, which may yet finish the board.
template <class Board, class Loose>
DROPFORGE_INLINE Bound bound_within_chain(const Board& board, const Loose& floats,
                                          const columns::DropRules& rules) {
  if constexpr (!Board::kPlain) {
    const auto inert = board.of_kind(DropKind::normal) | board.of_kind(DropKind::bubble);
    if ((board.all() & ~inert).any() || (floats.groups >> kFloatColours) != 0 || floats.special != 0) {
      Bound bound = bounds::aided(board, floats, rules);
      const auto aids = board.all() & ~inert & ~board.of_kind(DropKind::colour_ice);
      bound.unaided = !aids.any() && (floats.groups >> kFloatColours) == 0 && floats.special == 0;
      bound.disruptive = (aids & ~board.of_kind(DropKind::special) & ~board.of_kind(DropKind::ice)).any() ||
                         (floats.groups >> kFloatColours) != 0;
      return bound;
    }
  }
  return bounds::unaided(board, floats, rules.match_length);
}

template <class Board>
DROPFORGE_INLINE Bound lower_bound(const Board& board, const columns::DropRules& rules) {
  Bound bound = bound_within_chain(board, NoFloats{}, rules);
  const bool may_pop = rules.bubble_pop_on_grab && board.of_kind(DropKind::bubble).any();
  if (bound.throws == 0 && !board.empty() && !may_pop) bound.throws = 1;
  return bound;
}

}  // namespace dropforge::puzzle
