// How many stranded colours rays and blasts could destroy without a throw of each. Every count here errs on
// the generous side, which keeps the bound low enough.
#pragma once

#include <algorithm>
#include <array>

#include "libgen/puzzle/bounds/colour_bound.hpp"

namespace dropforge::puzzle {

/// Each arrow and bomb is credited with going off, whatever it is that sets one off.
inline constexpr Premises kDemolitionNeeds = kOneColourAThrow | kBombsKeepTheirColumn;

/// The fewest throws, of colours or of arrows, given that rays and blasts may destroy stranded pieces.
template <class Board>
class Demolition {
 public:
  using Bits = typename Board::Bits;

  /// What would do away with one colour's stranded pieces: any one of these demands.
  struct Demands {
    static constexpr int kMostStretches = 4;
    std::array<Bits, 6> choices;  ///< Of the sets of four stretches, six at most are not part of each other.
    int count;
  };

  /// `loose` counts, by direction, arrows that were thrown somewhere and are not on the board given.
  Demolition(const Board& board, const std::array<int, 4>& loose, Premises premises) {
    using enum columns::ArrowDir;
    const Bits arrows = board.of_kind(DropKind::arrow);
    const auto pointing = [&](auto dir) { return board.with_value(arrows, static_cast<unsigned>(dir)); };
    // Pieces that are not thrown keep their order, so they stay on their side of a vertical arrow.
    in_vertical_ray_ = pointing(up).from_bottom_up() | pointing(down).from_top_down();
    loose_up_arrows_ = loose[static_cast<int>(up)];
    up_arrows_ = pointing(up).count() + loose_up_arrows_;

    // A blast takes three cells of a column at most, and two of its own: one less at the ceiling, where a
    // bomb stays. A horizontal ray takes one.
    const Bits bombs = board.of_kind(DropKind::bomb);
    if (bombs.any()) {
      const Bits own = bombs.column_counts();
      const Bits rows = own.plus((bombs & ~Bits::repeated(1)).column_counts());
      in_place_ = rows.plus(rows.plus(own).left()).plus(rows.plus(own).right());
    }
    const int loose_horizontal = loose[static_cast<int>(left)] + loose[static_cast<int>(right)];
    in_place_ = in_place_.plus(Bits::repeated(loose_horizontal));
    if (!premises.include(kBlastsAreLocal)) {
      // A blast may then take its whole column too, and a cell of every other.
      in_vertical_ray_ |= Bits::whole_columns(bombs.columns());
      in_place_ = in_place_.plus(Bits::repeated(bombs.count()));
    }
    for (const auto dir : {left, right}) {
      const Bits arrows_here = pointing(dir);
      Bits gained;
      for (Bits open = arrows_here; open.any(); open ^= open.first()) {
        const ColumnMask own = open.first().columns();
        const ColumnMask ahead = dir == left ? own - 1 : ~(own | (own - 1));
        in_place_ = in_place_.plus(Bits::repeated(1) & Bits::whole_columns(ahead));
        gained = gained.plus(Bits::repeated(1) & Bits::whole_columns(~ahead));
      }
      if_thrown_[dir == right] = gained;
    }
    at_most_ = in_place_.plus(if_thrown_[0]).plus(if_thrown_[1]);
  }

  /// For each column, how many of the cells only blasts and horizontal rays can take. Demands add up.
  DROPFORGE_INLINE Bits demand_of(Bits cells) const { return (cells & ~in_vertical_ray_).column_counts(); }
  DROPFORGE_INLINE bool can_meet(Bits demand) const {
    return std::popcount(demand.columns_over(at_most_)) <= up_arrows_;
  }

  /// The least, over each choice of the `among` to destroy, of the other colours plus the arrow throws.
  int throws(const Demands* demands, unsigned among, Bits demand = {}, int arrows = 0) const {
    int best = arrows + std::popcount(among);
    for (int spared = 0; among != 0 && arrows + spared < best; ++spared) {
      const Demands& colour = demands[std::countr_zero(among)];
      among &= among - 1;
      for (int i = 0; i < colour.count; ++i) {
        const Bits more = demand.plus(colour.choices[i]);
        if (!can_meet(more)) continue;
        if (const int more_arrows = arrow_throws(more); spared + more_arrows < best) {
          best = std::min(best, spared + throws(demands, among, more, more_arrows));
        }
      }
    }
    return best;
  }

 private:
  DROPFORGE_INLINE int arrow_throws(Bits demand) const {
    // Only an up arrow thrown under it can empty a column that is beyond the other rays and blasts.
    const auto up_throws = [&](Bits capacity) {
      const int beyond = std::popcount(demand.columns_over(capacity));
      return beyond > up_arrows_ ? kNever : std::max(beyond - loose_up_arrows_, 0);
    };
    const int unmoved = up_throws(in_place_);
    if (unmoved <= 1) return unmoved;
    // A hand holds arrows of one direction, so each direction that moves costs a throw.

    return std::min({unmoved, 1 + up_throws(in_place_.plus(if_thrown_[0])),
                     1 + up_throws(in_place_.plus(if_thrown_[1])), 2 + up_throws(at_most_)});
  }

  Bits in_vertical_ray_;
  Bits in_place_;  ///< For each column, the most cells that blasts and horizontal rays can take.
  std::array<Bits, 2> if_thrown_;  ///< What left and right arrows add to that, if they are thrown.
  Bits at_most_;
  int up_arrows_;
  int loose_up_arrows_;
};

}  // namespace dropforge::puzzle
