// A lower bound on the throws that clear a board. docs/search.md gives the reasons in full.
//
// A throw moves pieces of one colour at most, and nothing else moves a piece to another column. So a colour
// whose pieces cannot all clear in the columns where they hang costs a throw of its own, and those add up.
// Rainbows, ice, arrows and bombs can each excuse some colours; the bound grants every excuse that could
// work.
#pragma once

#include <algorithm>

#include "libgen/puzzle/moves.hpp"

namespace dropforge::puzzle {

/// Why no play can clear a board.
enum class Dead : std::uint8_t { no, short_colour, no_line, long_fuse };

inline constexpr int kNever = 1000;

struct Bound {
  int throws = 0;         ///< kNever for a dead board.
  ColourMask needed = 0;  ///< Colours that every solution throws; on a dead board, the short colour.
  Dead dead = Dead::no;
};

/// The columns that hold `count` or more of the cells.
template <class Bits>
DROPFORGE_INLINE ColumnMask columns_holding(Bits cells, int count) {
  if (count == 3) [[likely]] {
    return cells.without_top().without_top().columns();
  }
  for (int i = 1; i < count; ++i) cells = cells.without_top();
  return cells.columns();
}

/// The stretches of neighbouring columns in `held` that contain none of `seeds`.
DROPFORGE_INLINE ColumnMask stretches_without(ColumnMask held, ColumnMask seeds) {
  // A carry runs from each seed to the right-hand end of its stretch; doubling steps run back to the left.
  ColumnMask reached = (((held + seeds) ^ held) & held) | seeds;
  ColumnMask through = held;
  for (int step = 1; step < columns::kMaxCols; step *= 2) {
    reached |= (reached >> step) & through;
    through &= through >> step;
  }
  return held & ~reached;
}

/// The columns where pieces of one colour stay for ever unless the colour is thrown: a flood starts from a
/// line within one column, and spreads only through columns that hold the colour.
template <class Bits>
DROPFORGE_INLINE ColumnMask stranded_columns(Bits colour, int match_length) {
  return stretches_without(colour.columns(), columns_holding(colour, match_length));
}

namespace bounds {

template <class Board>
Bound of_plain(const Board& board, int length) {
  Bound bound;
  auto open = board.all();
  for (int colour = 0; open.any(); ++colour) {
    const auto cells = board.with_value(open, colour);
    open ^= cells;
    const int count = cells.count();
    if (count > 0 && count < length) return {kNever, ColourMask{1} << colour, Dead::short_colour};
    bound.needed |= static_cast<ColourMask>(stranded_columns(cells, length) != 0) << colour;
  }
  bound.throws = std::popcount(bound.needed);
  return bound;
}

/// A colour that its own pieces cannot clear in place.
template <class Bits>
struct Stranded {
  Bits body;      ///< Its normals, specials and colour ice.
  Bits stranded;  ///< Those of them in stranded columns.
  bool has_line;  ///< Some column holds enough of it for a line.
};

/// The fewest throws, of colours or of arrows, given that rays and blasts may destroy stranded pieces.
template <class Board>
class Demolition {
 public:
  using Bits = typename Board::Bits;

  explicit Demolition(const Board& board) {
    using enum columns::ArrowDir;
    const Bits arrows = board.of_kind(DropKind::arrow);
    const auto pointing = [&](auto dir) { return board.with_value(arrows, static_cast<unsigned>(dir)); };
    // Pieces that are not thrown keep their order, so they stay on their side of a vertical arrow.
    in_vertical_ray_ = pointing(up).from_bottom_up() | pointing(down).from_top_down();
    up_arrows_ = pointing(up).count();

    // A blast takes three cells of a column at most, and two of its own. A horizontal ray takes one.
    const Bits bombs = board.of_kind(DropKind::bomb).column_counts();
    const Bits beside = bombs.left().plus(bombs.right());
    const Bits near = beside.plus(bombs);
    in_place_ = near.plus(near).plus(beside);
    const Bits horizontal = pointing(left) | pointing(right);
    moved_ = in_place_.plus(Bits::repeated(horizontal.count()));
    for (Bits open = horizontal; open.any();) {
      const Bits arrow = open.first();
      open ^= arrow;
      const ColumnMask own = arrow.columns();
      const ColumnMask ahead = (arrow & pointing(left)).any() ? own - 1 : ~(own | (own - 1));
      in_place_ = in_place_.plus(Bits::repeated(1) & Bits::whole_columns(ahead));
    }
  }

  /// The least, over each choice of colours to destroy, of the other colours plus the arrow throws.
  int throws(const Stranded<Bits>* colours, int count, Bits destroyed = {}) const {
    const int arrows = arrow_throws(destroyed);
    if (arrows == kNever) return kNever;
    int best = arrows + count;
    for (int i = 0; i < count && arrows + i < best; ++i) {
      best = std::min(best, i + throws(colours + i + 1, count - i - 1, destroyed | colours[i].stranded));
    }
    return best;
  }

 private:
  int arrow_throws(Bits destroyed) const {
    const Bits demand = (destroyed & ~in_vertical_ray_).column_counts();
    if (demand.columns_over(in_place_) == 0) return 0;
    // Only an up arrow thrown under it can empty a column that is beyond all the other rays and blasts.
    const int beyond = std::popcount(demand.columns_over(moved_));
    return beyond > up_arrows_ ? kNever : std::max(beyond, 1);
  }

  Bits in_vertical_ray_;
  Bits in_place_;  ///< For each column, the most cells that blasts and horizontal rays can take.
  Bits moved_;     ///< The same, if horizontal arrows are thrown.
  int up_arrows_;
};

/// The most colours that rainbows can clear without those colours being thrown.
template <class Bits>
int rainbow_excuses(const Stranded<Bits>* colours, int count, Bits rainbows,
                    const columns::DropRules& rules) {
  const int length = rules.match_length;
  std::array<int, columns::kMaxColours> lacking{};
  int lineless = 0;
  ColumnMask any_above = 0;
  ColumnMask any_below = 0;
  ColumnMask serving_two = 0;
  for (int i = 0; i < count; ++i) {
    if (colours[i].has_line) continue;
    const Bits body = colours[i].body;
    int tallest = 0;
    for (Bits cells = body; cells.any(); cells = cells.without_top()) ++tallest;
    lacking[lineless++] = length - tallest;
    const ColumnMask above =
        columns_holding(body | rainbows, length) & (body & rainbows.from_bottom_up()).columns();
    const ColumnMask below = (body & rainbows.from_top_down()).columns();
    serving_two |= (above & any_below) | (below & any_above);
    any_above |= above;
    any_below |= below;
  }
  // A rainbow lies in two lines only between two colours, and all that hangs under a thrown one was thrown.
  int supply = rainbows.count() + (rainbows & Bits::whole_columns(serving_two)).count();
  int served = 0;
  for (int lack = 1; lack <= supply; ++lack) {
    for (int i = 0; i < lineless && lack <= supply; ++i) {
      if (lacking[i] == lack) supply -= lack, ++served;
    }
  }
  return count - lineless + served;
}

template <class Board>
Bound of_mixed(const Board& board, const columns::DropRules& rules) {
  using Bits = typename Board::Bits;
  const int length = rules.match_length;
  const Bits ice = board.of_kind(DropKind::ice);
  const Bits rainbows = board.of_kind(DropKind::rainbow);
  const Bits specials = board.of_kind(DropKind::special);
  const Bits arrows = board.of_kind(DropKind::arrow);
  const Bits bombs = board.of_kind(DropKind::bomb);
  const Bits bodies = board.coloured() | board.of_kind(DropKind::colour_ice);
  const Bits ever_rainbows = rainbows.any() && rules.thaw_keeps_kind ? rainbows | ice : rainbows;
  const bool explosive = (arrows | bombs).any();

  std::array<Stranded<Bits>, columns::kMaxColours> colours;
  int count = 0;
  ColourMask needed = 0;
  ColourMask ice_may_join = 0;
  bool line_possible = rainbows.count() >= length;
  Bits open = bodies;
  for (int colour = 0; open.any(); ++colour) {
    const Bits body = board.with_value(open, colour);
    if (!body.any()) continue;
    open ^= body;
    const ColourMask bit = ColourMask{1} << colour;
    // Ice takes a colour only from a clear of it, so it cannot make up a short one.
    if (!explosive && (body | ever_rainbows).count() < length) return {kNever, bit, Dead::short_colour};
    line_possible = line_possible || ((body & board.coloured()) | rainbows).count() >= length;

    const ColumnMask lines = columns_holding(body, length);
    const ColumnMask stranded = stretches_without(body.columns(), lines);
    if (stranded == 0 || (lines != 0 && (body & specials).any())) continue;
    colours[count++] = {body, body & Bits::whole_columns(stranded), lines != 0};
    needed |= bit;
    if (lines != 0 && ice.any() && (stranded_columns(body | ice, length) & stranded) != stranded)
      ice_may_join |= bit;
  }

  if (!line_possible && (board.all() & ~board.of_kind(DropKind::bubble)).any())
    return {kNever, 0, Dead::no_line};
  if (bombs.any() && !arrows.any()) {
    // Each wave that counts a bomb down uses up a line, and one bomb must reach zero before any goes.
    const int waves = (bodies | rainbows | ice).count() / length;
    int fuse = 1;
    while (fuse <= waves && fuse < (1 << Board::kValuePlanes) && !board.with_value(bombs, fuse).any()) ++fuse;
    if (fuse > waves) return {kNever, 0, Dead::long_fuse};
  }

  int throws = explosive ? Demolition<Board>(board).throws(colours.data(), count) : count;
  if (rainbows.any()) {
    throws -= rainbow_excuses(colours.data(), count, ever_rainbows, rules);
  } else if (ice_may_join != 0) {
    --throws;  // All ice thaws at once, into one colour.
  }
  if (throws == count) return {throws, explosive ? 0 : needed};
  return {std::max(throws, 0), explosive || rainbows.any() ? 0 : needed & ~ice_may_join};
}

}  // namespace bounds

template <class Board>
DROPFORGE_INLINE Bound lower_bound(const Board& board, const columns::DropRules& rules) {
  Bound bound;
  if constexpr (Board::kPlain) {
    bound = bounds::of_plain(board, rules.match_length);
  } else {
    bound = bounds::of_mixed(board, rules);
  }
  const bool may_pop = rules.bubble_pop_on_grab && board.of_kind(DropKind::bubble).any();
  if (bound.throws == 0 && !board.empty() && !may_pop) bound.throws = 1;
  return bound;
}

}  // namespace dropforge::puzzle
