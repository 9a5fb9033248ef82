// A relaxed game, in which parked pieces float (floats.hpp). Every real move has a floating move whose result
// stands for the real one, so a position that this game cannot clear in n throws, the real game cannot
// either. It has a few moves where the real game has a hundred, and many more of them transpose.
#pragma once

#include "libgen/puzzle/relaxed/floating_chain.hpp"
#include "libgen/puzzle/search/exact_game.hpp"

namespace dropforge::puzzle {

/// A hand is of one group and makes a line by its length alone, and a stack is all that is left of a park.
inline constexpr Premises kFloatingGameNeeds = kUniformHandNeeds | kOneLineAThrow | kGrabsTakeWholeRuns |
                                               kNoWildcards | kBombsKeepTheirColumn | kOnlyTouchSetsOff |
                                               kParksAreQuiet | kWavesDoNotOverlap;

template <class Board>
class FloatingGame {
 public:
  using Position = Floating<Board>;
  using Stack = typename Position::Stack;
  using Bits = typename Board::Bits;

  explicit FloatingGame(const Setting& setting) : setting_(setting), length_(setting.rules.match_length) {}

  /// Whether this game can stand for the real one from here on.
  bool covers(const Board& board) const {
    if (Bits::kCols > 16 || length_ > std::min(setting_.rows, Stack::kLargest + 1)) return false;
    if constexpr (!Board::kPlain) {
      static_assert(kFloatColours == 1 << 3, "plane 4 holds bit 3 of a colour");
      if ((board.planes[4] & bodies_of(board)).any()) return false;
    }
    return setting_.premises.on(board).include(kFloatingGameNeeds);
  }

  static bool is_cleared(const Position& position) { return position.board.empty() && position.present == 0; }

  /// As ExactGame::expand. A position with too many stacks counts as cleared, which is only
  /// generous.
  template <class Visit, class ShouldStop>
  bool expand(const Position& position, int left, Visit&& visit, ShouldStop&& should_stop) const {
    return expand_with(position, left, std::ref(visit), std::ref(should_stop));
  }

 private:
  /// Not a template, so that all its callers share one compiled copy.
  bool expand_with(const Position& position, int left, const std::function<bool(const Position&, int)>& visit,
                   const std::function<bool()>& should_stop) const {
    const auto settled = [&](const Position& next, const Bound& bound) {
      return offer(next, bound, left - 1, visit);
    };
    FloatingChain<Board, decltype(settled), const std::function<bool()>> chain(setting_, clears_, left - 1,
                                                                               settled, should_stop);

    const Board& board = position.board;
    const FloatTotals totals(position, position.present);
    const Bound here = bound_within_chain(board, totals, setting_);
    const bool tight = std::popcount(here.needed) == left;
    const Bits arrows = board.of_kind(DropKind::arrow);
    unsigned groups = tight ? here.needed : totals.groups;
    for (Bits open = tight ? Bits{} : board.bottoms() & (board.coloured() | arrows); open.any();) {
      const Bits cell = open.first();
      const int group = board.value_at(cell) + ((cell & arrows).any() ? kFloatColours : 0);
      groups |= 1U << group;
      open &= ~cells_of(board, group);
    }

    const auto throw_strain = [&](Strain strain) {
      const int group = strain.group;
      const Bits runs = hands::bottom_runs(board.all(), strain.cells(board));
      const Bits body = board.with_value(bodies_of(board), group);
      const StackMask own = strain.stacks(position);
      const auto play = [&](ColumnMask sources, Bits taken, int count) {
        const bool must_mend = puzzle::must_mend(here, group, left);
        if (must_mend && own == 0 && columns_that_mend(body & ~taken, count, length_) == 0) return false;
        Lifted hand{.rest = position,
                    .strain = strain,
                    .count = count,
                    .own = own,
                    .held = 0,
                    .sources = sources,
                    .runs_left = runs.columns() & ~sources,
                    .body = body & ~taken,
                    .has_special = (taken & board.of_kind(DropKind::special)).any(),
                    .must_mend = must_mend,
                    .before = here};
        if (!lift(hand, taken)) return false;
        const int most = count + (strain.part == Strain::whole ? totals.of(group) : position.pieces_in(own));
        const bool is_colour = group < kFloatColours;
        if (is_colour && most >= length_ && throw_lines(hand, chain)) return true;
        return ((!is_colour || count < length_) && park(hand, left, chain, settled)) || should_stop();
      };
      return (own != 0 && play(0, Bits{}, 0)) || hands::for_each_subset(runs, setting_.rows, play);
    };
    for (const int group : columns::SetBits(groups & throwable(board, totals, setting_, here, left))) {
      if (for_each_strain(position, group, setting_.rules, throw_strain)) return true;
    }
    return false;
  }

  struct Lifted {
    Position rest;
    Strain strain;
    int count;       ///< The board's own pieces in the hand.
    StackMask own;   ///< The strain's stacks, any of which may be in the hand too.
    StackMask held;  ///< Those that must be.
    ColumnMask sources;
    ColumnMask runs_left;  ///< The columns whose bottom run of the group was not grabbed.
    Bits body;             ///< What the board still holds of the colour.
    bool has_special;
    bool must_mend;  ///< The colour is not thrown again, and nothing else can clear it.
    const Bound& before;
  };

  /// Grabs go through whatever floats in their columns, so a stack that stays behind was never there.
  DROPFORGE_INLINE bool lift(Lifted& hand, Bits taken) const {
    hand.rest.board.erase(taken);
    for (const int i : columns::SetBits(hand.rest.present)) {
      hand.rest.stacks[i].keep_to(~hand.sources);
      hand.held |= StackMask{hand.rest.stacks[i].cols() == 0} << i;
    }
    return (hand.held & ~hand.own) == 0;
  }

  /// Calls `visit(held)` for each choice of the group's stacks to hold.
  template <class Visit>
  DROPFORGE_INLINE static bool for_each_holding(const Lifted& hand, Visit&& visit) {
    const StackMask optional = hand.own & ~hand.held;
    for (StackMask chosen = 0;; chosen = (chosen - optional) & optional) {
      if (visit(chosen | hand.held)) return true;
      if (chosen == optional) return false;
    }
  }

  /// Where a throw may go, given that the colour must end with nothing stranded if it is the last.
  DROPFORGE_INLINE ColumnMask targets_of(const Lifted& hand, StackMask held, int pieces) const {
    const ColumnMask targets = columns_with_room(hand.rest.board, pieces, setting_);
    return hand.must_mend && held == hand.own ? targets & columns_that_mend(hand.body, pieces, length_)
                                              : targets;
  }

  template <class Chain, class Settled>
  DROPFORGE_INLINE bool park(const Lifted& hand, int left, Chain& chain, const Settled& settled) const {
    const Board& board = hand.rest.board;
    const ColumnMask under_bubble = (board.bottoms() & board.of_kind(DropKind::bubble)).columns();
    if (left == 1 && under_bubble == 0) return false;
    const bool is_colour = hand.strain.group < kFloatColours;
    return for_each_holding(hand, [&](StackMask held) {
      const int pieces = hand.count + hand.rest.pieces_in(held);
      if (pieces == 0 || pieces > (is_colour ? length_ - 1 : setting_.rows)) return false;
      const auto parked_in = [&](ColumnMask cols) {
        Position parked = hand.rest;
        parked.present &= ~held;
        const Stack stack = Stack::of(hand.strain.group, is_colour ? pieces : 1,
                                      hand.has_special || parked.has_special(held), cols);
        for (int i = 0; i < (is_colour ? 1 : pieces); ++i) {
          if (!parked.add(stack)) return Position{};
        }
        return parked;
      };

      ColumnMask targets = targets_of(hand, held, pieces);
      for (const int col : columns::SetBits(targets & under_bubble)) {
        WaveDraft<Board> draft{parked_in(1U << col)};
        if (chain.finish(draft, draft.position.board.bottoms() & Bits::whole_columns(1U << col))) return true;
      }

      // With no stack in between, these throws strike a bubble, change nothing, or equal a larger grab.
      ColumnMask repeats = under_bubble;
      if (!board.of_kind(DropKind::bubble).any()) repeats |= hand.runs_left;
      if (held == 0 && std::has_single_bit(hand.sources)) repeats |= hand.sources;
      targets &= ~repeats | hand.rest.columns_of(hand.rest.present & ~held);
      if (targets == 0 || left == 1) return false;
      const Position parked = parked_in(targets);
      return settled(parked, bound_of(parked, setting_));
    });
  }

  template <class Chain>
  DROPFORGE_INLINE bool throw_lines(const Lifted& hand, Chain& chain) const {
    auto clears = chain.lines().list_clears(hand.rest, hand.strain);
    for_each_holding(hand, [&](StackMask held) {
      const int pieces = hand.count + hand.rest.pieces_in(held);
      if (pieces >= length_ && pieces <= setting_.rows) list_landings(clears, hand, held, pieces);
      return clears.gives_up_on(hand.own);
    });

    bool ended = false;
    for (std::size_t i = clears.first(), end = clears_.size(); i < end && !ended; ++i) {
      const FloatingClear<Bits>& clear = clears_[i];
      if (hand.before.premises.include(kColourBoundNeeds) && leaves_colour_stuck(hand, clear)) continue;
      WaveDraft<Board> draft{hand.rest};
      draft.choose(hand.strain.group, clear, setting_.rules);
      for (const int stack : columns::SetBits(draft.position.present & ~clear.used)) {
        if (((clear.surely_above >> stack) & 1U) != 0) draft.position.stacks[stack].keep_to(clear.targets);
        if (((clear.maybe_above >> stack) & 1U) == 0 && std::has_single_bit(clear.targets)) {
          draft.position.stacks[stack].keep_to(~clear.targets);
        }
      }
      ended = chain.finish(draft);
    }
    clears_.resize(clears.first());
    return ended;
  }

  /// The thrown colour's part of the bound, which rules out most clears before the board is closed up.
  DROPFORGE_INLINE bool leaves_colour_stuck(const Lifted& hand, const FloatingClear<Bits>& clear) const {
    const Bits body = hand.body & ~clear.matched;
    const StackMask stacks = hand.own & ~clear.used;
    const int pieces = body.count() + hand.rest.pieces_in(stacks);
    if (pieces < length_) return pieces > 0;
    return hand.must_mend &&
           bounds::is_stranded(body, FloatTotals(hand.rest, stacks), hand.strain.group, length_);
  }

  /// Lists the clears of a line that lands under the board, or lower by the stacks that hang in its column.
  template <class Clears>
  DROPFORGE_INLINE void list_landings(Clears& clears, const Lifted& hand, StackMask held, int pieces) const {
    const Position& rest = hand.rest;
    ColumnMask targets = targets_of(hand, held, pieces);
    if (hand.must_mend && targets != 0) {
      const StackMask kept = hand.own & ~held;
      const Spare spare{rest.pieces_in(kept), rest.columns_of(kept), !std::has_single_bit(kept)};
      targets &= columns_that_finish(hand.body, stranded_columns(hand.body, length_), clears.colour(),
                                     ~rest.board.all(), spare, length_);
    }
    if (targets == 0) return;
    const StackMask not_held = rest.present & ~held;
    // Right under a run of the colour, the line equals that of a larger grab.
    const Bits tops = tops_under(rest, not_held) & Bits::whole_columns(targets) &
                      Bits::repeated(low_bits(setting_.rows - pieces + 1)) & ~clears.colour().down();
    const ColumnMask near = (tops & tops_covering(clears.near_pieces(), pieces)).columns();

    // Most columns are out of reach of the colour, and all of those end alike.
    const Bits alone = tops & ~Bits::whole_columns(near);
    if (alone.any()) {
      clears.grow({.reach = hanging_from(alone, pieces),
                   .used = held,
                   .held = held,
                   .wipes = hand.has_special,
                   .targets = alone.columns(),
                   .maybe_above = not_held},
                  hand.own & ~held);
    }
    for (const int col : columns::SetBits(near)) {
      const ColumnMask target = 1U << col;
      const StackMask possible =
          rest.stacks_where(not_held, [=](Stack stack) { return (stack.cols() & target) != 0; });
      const StackMask optional =
          rest.stacks_where(possible, [=](Stack stack) { return stack.cols() != target; });
      for (StackMask chosen = 0;; chosen = (chosen - optional) & optional) {
        const StackMask above = chosen | (possible & ~optional);
        const int row = rest.board.height(col) + rest.pieces_in(above);
        if (row < Bits::kRows && tops.has(col, row)) {
          clears.start({.reach = Bits::in_column(col, low_bits(pieces) << row),
                        .used = held,
                        .held = held,
                        .wipes = hand.has_special,
                        .targets = target,
                        .surely_above = above,
                        .maybe_above = above});
        }
        if (chosen == optional) break;
      }
    }
  }

  /// Calls `visit(position, its bound)` if the position may clear within `left` throws.
  template <class Visit>
  bool offer(Position position, const Bound& bound, int left, Visit& visit) const {
    if (is_cleared(position)) return visit(Position{}, 0);
    if (std::max(bound.throws, 1) > left) return false;
    if (std::popcount(bound.needed) == left &&
        !may_make_first_clear(position.board, FloatTotals(position, position.present), bound, length_))
      return false;
    const bool tight = bound.premises.include(kColourBoundNeeds) && std::popcount(bound.needed) == left;
    for (const int i : columns::SetBits(position.present)) {
      Stack& stack = position.stacks[i];
      // Positions that differ only in a few columns ruled out are many times as numerous, and hardly tighter.
      if (2 * std::popcount(stack.cols()) > setting_.cols) stack.word |= low_bits(setting_.cols);
      // A colour that is never thrown again has its one stack where it strands nothing.
      if (tight && ((bound.needed >> stack.group()) & 1U) == 0 &&
          std::has_single_bit(position.stacks_of(stack.group()))) {
        stack.keep_to(columns_that_mend(position.board.with_value(bodies_of(position.board), stack.group()),
                                        stack.size(), length_));
      }
      if (stack.cols() == 0) return false;
    }
    position.normalise();
    return visit(position, bound.throws);
  }

  Setting setting_;
  int length_;
  /// Scratch, so each thread has its own copy of the game.
  mutable std::vector<FloatingClear<Bits>> clears_;
};

}  // namespace dropforge::puzzle
