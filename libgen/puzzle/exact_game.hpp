// The settled game as the search sees it: the moves from a board that the bound does not rule out.
// The shortcuts here only reject moves; what a move does is left to the wave.
#pragma once

#include "libgen/puzzle/bound.hpp"

namespace dropforge::puzzle {

/// A guess at how far a board is from empty, for the order of moves alone. Lower is nearer.
template <class Board>
DROPFORGE_INLINE int untidiness(const Board& board, int bound) {
  const auto joined = board.same_value_below() & board.all().up();
  return 2 * board.all().count() - joined.count() + 2 * bound;
}

template <class Board>
class ExactGame {
 public:
  using Position = Board;
  using Bits = typename Board::Bits;

  explicit ExactGame(const Setting& setting) : setting_(setting) {}

  const Setting& setting() const { return setting_; }
  static bool is_cleared(const Board& board) { return board.empty(); }
  int bound(const Board& board) const { return lower_bound(board, setting_.rules).throws; }

  /// Calls `visit(next, untidiness)` for each board one move away that may clear within `left` throws, this
  /// move included. Stops when that or `tired()` gives true.
  template <class Visit, class Tired>
  bool expand(const Board& board, int left, Visit&& visit, Tired&& tired) const {
    const Bound here = lower_bound(board, setting_.rules);
    // With no throw to spare, each throw must be of a colour that needs one.
    const bool tight = left > 0 && std::popcount(here.needed) == left;
    return for_each_hand(board, setting_, tight ? here.needed : kAnyHand, [&](const Hand<Board>& hand) {
      if (hand.finishes()) return visit(hand.rest, 0);
      if (tired()) return true;
      if (left == 0) return false;
      for (ColumnMask targets = targets_of(hand, tight, left); targets != 0; targets &= targets - 1) {
        const Board next = throw_hand(hand, std::countr_zero(targets), setting_).board;
        if (left == 1 && !next.empty() && !setting_.rules.bubble_pop_on_grab) continue;
        const int throws = bound(next);
        if (throws < left && visit(next, untidiness(next, throws))) return true;
      }
      return false;
    });
  }

 private:
  DROPFORGE_INLINE ColumnMask targets_of(const Hand<Board>& hand, bool tight, int left) const {
    if (!hand.uniform) return hand.targets;
    const Board& rest = hand.rest;
    const int length = setting_.rules.match_length;
    const Bits colour = rest.with_value(rest.coloured(), hand.grip.lead.colour);
    ColumnMask targets = hand.targets;
    if (Board::kPlain && tight) targets &= columns_that_mend(colour, hand.grip.count);

    if (hand.grip.count < length) {
      // Such a hand sets off a wave only under a bubble, a rainbow or its own colour.
      const Bits reacting = colour | rest.of_kind(DropKind::bubble) | rest.of_kind(DropKind::rainbow);
      const ColumnMask lively = (rest.bottoms() & reacting).columns();
      if (left == 1 && !setting_.rules.bubble_pop_on_grab) return targets & lively;
      // Putting a run back where it hung changes nothing.
      return std::has_single_bit(hand.sources) ? targets & (lively | ~hand.sources) : targets;
    }

    // A line that touches nothing but normals of other colours vanishes without a trace, wherever it lands.
    const Bits reacting = colour | (rest.all() & ~rest.coloured());
    const Bits landing =
        (rest.all().down(hand.grip.count % Bits::kRows) | Bits::repeated(hand.stack[0])) & ~rest.all();
    const ColumnMask alone = targets & ~(landing & reacting.neighbours()).columns();
    return targets & ~(alone & (alone - 1));
  }

  /// The columns where a throw of `count` pieces can leave the colour with no stranded column.
  DROPFORGE_INLINE ColumnMask columns_that_mend(Bits colour, int count) const {
    const int length = setting_.rules.match_length;
    const ColumnMask held = colour.columns();
    const ColumnMask stranded = stranded_columns(colour, length);
    const auto beside = [](ColumnMask cols) { return cols | cols << 1 | cols >> 1; };
    // The target joins the stretches on both sides of it, and must so reach every stranded one.
    ColumnMask targets = ~ColumnMask{0};
    if (stranded != 0) {
      const ColumnMask others = stranded & (stranded + (stranded & (0 - stranded)));
      const ColumnMask further = others & (others + (others & (0 - others)));
      if (further != 0) return 0;
      targets = beside(stranded ^ others) & (others == 0 ? targets : beside(others));
    }
    // The joined stretch needs a column with a line: the target's, or one that has it already.
    if (count < length) targets &= columns_holding(colour, length - count) | beside(held & ~stranded);
    return targets;
  }

  Setting setting_;
};

}  // namespace dropforge::puzzle
