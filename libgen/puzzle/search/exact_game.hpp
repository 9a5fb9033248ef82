// The settled game as the search sees it: the moves from a board that the bound does not rule out.
// The shortcuts here only reject moves; what a move does is left to the wave.
#pragma once

#include <functional>

#include "libgen/puzzle/bounds/first_clear.hpp"
#include "libgen/puzzle/moves/moves.hpp"

namespace dropforge::puzzle {

/// Where a uniform hand that is too short for a line may still set off a wave: under a bubble, a rainbow or
/// its own colour.
template <class Board>
DROPFORGE_INLINE ColumnMask lively_columns(const Hand<Board>& hand) {
  const Board& rest = hand.rest;
  const auto own = rest.with_value(rest.coloured(), hand.grip.lead.colour);
  return (rest.bottoms() & (own | rest.of_kind(DropKind::bubble) | rest.of_kind(DropKind::rainbow)))
      .columns();
}

template <class Board>
class ExactGame {
 public:
  using Bits = typename Board::Bits;

  explicit ExactGame(const Setting& setting) : setting_(setting) {}

  const Setting& setting() const { return setting_; }
  int bound(const Board& board) const { return lower_bound(board, setting_).throws; }

  /// Calls `visit(next, its bound)` for each board one move away that may clear within `left` throws, this
  /// move included. Stops when that or `should_stop()` gives true.
  template <class Visit, class ShouldStop>
  bool expand(const Board& board, int left, Visit&& visit, ShouldStop&& should_stop) const {
    return expand_with(board, left, std::ref(visit), std::ref(should_stop));
  }

 private:
  /// Not a template, so that all its callers share one compiled copy.
  bool expand_with(const Board& board, int left, const std::function<bool(const Board&, int)>& visit,
                   const std::function<bool()>& should_stop) const {
    const Bound here = lower_bound(board, setting_);
    const bool must_finish = left == 1 && here.premises.include(kGrabsOnlyLift);
    return for_each_hand(
        board, setting_, left == 0 ? kAnyHand : throwable(board, NoFloats{}, setting_, here, left),
        [&](const Hand<Board>& hand) {
          if (hand.finishes()) return visit(hand.rest, 0);
          for (const int col : columns::SetBits(left == 0 ? 0 : targets_of(hand, here, left, must_finish))) {
            const Board next = throw_hand(hand, col, setting_).board;
            if (must_finish && !next.empty()) continue;
            const Bound after = lower_bound(next, setting_);
            if (after.throws >= left) continue;
            const bool stays_tight = left > 1 && std::popcount(after.needed) == left - 1;
            if (stays_tight && !may_make_first_clear(next, NoFloats{}, after, setting_.rules.match_length))
              continue;
            if (visit(next, after.throws)) return true;
          }
          return should_stop();
        });
  }

  /// `must_finish`: nothing follows.
  DROPFORGE_INLINE ColumnMask targets_of(const Hand<Board>& hand, const Bound& here, int left,
                                         bool must_finish) const {
    if (!hand.uniform) return hand.targets;
    const Premises premises = here.premises;
    const Board& rest = hand.rest;
    const int length = setting_.rules.match_length;
    const Bits colour = rest.with_value(rest.coloured(), hand.grip.lead.colour);
    ColumnMask targets = hand.targets;
    if (must_mend(here, hand.grip.lead.colour, left))
      targets &=
          columns_that_mend(rest.with_value(bodies_of(rest), hand.grip.lead.colour), hand.grip.count, length);

    if (hand.grip.count < length) {
      if (!premises.include(kParksAreQuiet)) return targets;
      const ColumnMask lively = lively_columns(hand);
      if (must_finish) return targets & lively;
      // Putting a run back where it hung changes nothing.
      return std::has_single_bit(hand.sources) ? targets & (lively | ~hand.sources) : targets;
    }

    if (!premises.include(kOnlyTouchSetsOff)) return targets;
    // A line that touches nothing but normals of other colours vanishes without a trace, wherever it lands.
    const Bits reacting = colour | (rest.all() & ~rest.coloured());
    const Bits landing = rest.all().lengthened(hand.grip.count) & ~rest.all();
    const ColumnMask alone = targets & ~(landing & reacting.neighbours()).columns();
    return targets & ~(alone & (alone - 1));
  }

  Setting setting_;
};

}  // namespace dropforge::puzzle
