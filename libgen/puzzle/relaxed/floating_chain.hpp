// The waves of a floating position. Lines among the board's own pieces must clear. Whatever depends on where
// a stack hangs may happen or not, and every choice is followed, so the real outcome is among them.
#pragma once

#include "libgen/puzzle/bounds/bound.hpp"
#include "libgen/puzzle/moves/moves.hpp"
#include "libgen/puzzle/relaxed/floating_clear.hpp"

namespace dropforge::puzzle {

template <class Board>
DROPFORGE_INLINE Bound bound_of(const Floating<Board>& position, const Setting& setting) {
  return bound_within_chain(position.board, FloatTotals(position, position.present), setting);
}

/// Calls `settled(position, bound)` for each way that a chain can end with a bound of at most `throws`.
template <class Board, class Settled, class Tired>
class FloatingChain {
 public:
  using Bits = typename Board::Bits;
  using Position = Floating<Board>;
  using Stack = typename Position::Stack;
  using Clear = FloatingClear<Bits>;
  using Clears = FloatingClears<Board, Tired>;

  /// A wave as far as it has been chosen. Stacks that vanish stay in the position until it ends, since they
  /// still hold others lower down.
  struct Draft {
    Position position;
    columns::Wave<Bits> wave;
    Bits reach;
    StackMask gone = 0;
    ColumnMask stirred = 0;  ///< The columns where a floating piece may have vanished, so that others rose.
  };

  FloatingChain(const Setting& setting, std::vector<Clear>& clears, int throws, Settled& settled,
                Tired& tired)
      : setting_(setting), clears_(clears), throws_(throws), settled_(settled), tired_(tired) {}

  DROPFORGE_INLINE Clears list_clears(const Position& position, int colour) const {
    return {clears_, position, colour, setting_.rows, tired_};
  }

  DROPFORGE_INLINE void choose(Draft& draft, int colour, const Clear& clear) const {
    const Board& board = draft.position.board;
    draft.gone |= clear.used;
    draft.stirred |= (clear.reach & ~board.all()).columns() & draft.position.columns_of(clear.used);
    draft.wave.cleared |= clear.matched;
    if constexpr (!Board::kPlain) {
      draft.wave.touched |= clear.touched;
      draft.reach |= clear.reach;
      if (!draft.wave.ice_becomes && (clear.touched & board.of_kind(DropKind::ice)).any()) {
        draft.wave.ice_becomes = columns::wave_steps::thawed(colour, clear.wipes, false, setting_.rules);
      }
    }
  }

  /// Goes on from a wave whose clears are chosen.
  DROPFORGE_INLINE bool finish(Draft& draft, Bits struck = {}) {
    if constexpr (Board::kPlain) {
      return rise(draft);
    } else {
      columns::wave_steps::set_off(draft.position.board, struck, draft.wave);
      return !is_hopeless(draft) && fire_arrows(draft);
    }
  }

 private:
  struct Choices {
    int colour;
    bool optional;
    std::size_t first;
    std::size_t end;
  };

  /// Rules out every way of firing the floating arrows at once: the bound credits unfired arrows with all
  /// that they could hit. It may only be wrong to call the board dead, since they can fire with no further
  /// line.
  bool is_hopeless(const Draft& draft) const {
    const StackMask left = draft.position.present & ~draft.gone;
    const FloatTotals totals(draft.position, left);
    if (totals.groups >> kFloatColours == 0) return false;
    Board board = draft.position.board;
    columns::react(board, draft.wave);
    board.erase(draft.wave.gone());
    const Bound bound = bound_within_chain(board, totals, setting_);
    return bound.dead == Dead::no && bound.throws > throws_;
  }

  /// A floating arrow fires from any cell that the clear touches or that a ray or blast covers, or not at
  /// all.
  bool fire_arrows(Draft& draft) {
    const Position& position = draft.position;
    const StackMask left = position.present & ~draft.gone;
    const StackMask arrows =
        position.stacks_where(left, [](Stack stack) { return stack.group() >= kFloatColours; });
    const Bits covered = draft.wave.rayed | draft.wave.blasted;
    for (const int i : columns::SetBits(arrows)) {
      const auto dir = static_cast<columns::ArrowDir>(position.stacks[i].group() - kFloatColours);
      const auto hit_from = [&](Bits cell) {
        return columns::wave_steps::rays_from(cell, dir) & position.board.all();
      };
      for (Bits open = tops_of(position, i, setting_.rows) & (draft.reach.neighbours() | covered);
           open.any();) {
        // Places from which the ray hits the same pieces count as one.
        Bits places = open.first();
        const Bits hit = hit_from(places);
        for (Bits rest = open ^ places; rest.any(); rest ^= rest.first()) {
          if (hit_from(rest.first()) == hit) places |= rest.first();
        }
        open ^= places;
        Draft fired = draft;
        fired.gone |= 1U << i;
        fired.stirred |= places.columns();
        fired.wave.rayed |= columns::wave_steps::rays_from(places, dir);
        columns::wave_steps::rays_and_blasts(position.board, fired.wave);
        if (tired_() || fire_arrows(fired)) return true;
      }
    }
    StackMask exposed = 0;
    for (const int i : columns::SetBits(covered.any() ? left & ~arrows : 0)) {
      exposed |= StackMask{places_hit(position, i, covered).any()} << i;
    }
    return exposed == 0 ? rise(draft) : damage(draft, position, exposed);
  }

  Bits places_hit(const Position& position, int stack, Bits covered) const {
    return tops_of(position, stack, setting_.rows) & tops_covering(covered, position.stacks[stack].size());
  }

  /// Rays and blasts may take any number of the pieces of each `exposed` stack. That includes none, since
  /// merged rays cover more than any real one does.
  bool damage(const Draft& draft, const Position& before, StackMask exposed) {
    const int i = std::countr_zero(exposed);
    exposed &= exposed - 1;
    const Stack stack = before.stacks[i];
    const Bits covered = draft.wave.rayed | draft.wave.blasted;
    const Bits hit = places_hit(before, i, covered);
    const bool may_vanish = (hit & ~tops_covering(~covered, stack.size())).any();
    for (int size = stack.size(); size >= (may_vanish ? 0 : 1); --size) {
      Draft damaged = draft;
      if (size < stack.size()) {
        damaged.position.stacks[i] = Stack::of(stack.group(), size, stack.special(), hit.columns());
        damaged.gone |= StackMask{size == 0} << i;
        damaged.stirred |= hit.columns();
      }
      if (exposed == 0 ? rise(damaged) : damage(damaged, before, exposed)) return true;
    }
    return false;
  }

  bool rise(Draft& draft) {
    const Bits gone = draft.wave.gone();
    draft.position.present &= ~draft.gone;
    columns::react(draft.position.board, draft.wave);
    columns::close_up(draft.position.board.planes, gone);
    return next_wave(draft.position, gone.from_top_down(), gone.columns() | draft.stirred);
  }

  /// `risen` is the columns where a floating piece may have landed.
  bool next_wave(const Position& position, Bits landed, ColumnMask risen) {
    const Board& board = position.board;
    const FloatTotals totals(position, position.present);
    const Bits lines = columns::wave_steps::line_candidates(board, landed, setting_.rules.match_length);
    ColourMask colours = board.colours_in(lines);
    for (const int colour : columns::SetBits(totals.groups & low_bits(kFloatColours))) {
      colours |=
          unsigned{line_columns(board, colour, risen & totals.columns_of(colour), totals.of(colour)) != 0}
          << colour;
    }
    if (colours == 0 && throws_ == 0 && (position.present != 0 || !board.empty())) return false;
    const Bound bound = bound_within_chain(board, totals, setting_);
    if (bound.throws > throws_) return false;
    if (colours == 0) return settled_(position, bound);

    const std::size_t base = clears_.size();
    std::array<Choices, kFloatColours> choices;
    int count = 0;
    bool ended = false;
    for (const int colour : columns::SetBits(colours)) {
      Clears clears = list_clears(position, colour);
      const Bits certain = lines & clears.colour();
      ended = ended || add_lines(position, colour, clears, {.reach = certain}, risen);
      choices[count++] = {colour, !certain.any(), clears.first(), clears_.size()};
    }
    ended = ended || combine({position}, choices.data(), count, &bound);
    clears_.resize(base);
    return ended;
  }

  /// Those of the columns where so many floating pieces could finish a line.
  DROPFORGE_INLINE ColumnMask line_columns(const Board& board, int colour, ColumnMask among,
                                           int pieces) const {
    const int length = setting_.rules.match_length;
    if (among == 0 || pieces >= length) return among;
    const Bits own = cells_of(board, colour);
    Bits ends = board.bottoms() & own;
    for (int i = 1; i < length - pieces; ++i) ends = ends.up() & own;
    return among & ends.columns();
  }

  /// Lists the clears from `lines`, and from each choice of further lines that stacks finish.
  bool add_lines(const Position& position, int colour, Clears& clears, const Clear& lines, ColumnMask risen) {
    if (lines.reach.any()) clears.start(lines);
    const StackMask spare = clears.own_stacks() & ~lines.used;
    const Board& board = position.board;
    const int length = setting_.rules.match_length;
    for (const int col : columns::SetBits(
             line_columns(board, colour, risen & position.columns_of(spare), position.pieces_in(spare)))) {
      if (tired_()) return true;
      const StackMask here =
          position.stacks_where(spare, [=](Stack stack) { return ((stack.cols() >> col) & 1U) != 0; });
      const int run = std::popcount(hands::bottom_runs(board.all(), clears.colour()).column(col));
      for (StackMask chosen = here; chosen != 0; chosen = (chosen - 1) & here) {
        const int pieces = position.pieces_in(chosen);
        // More stacks than a line needs can join it later.
        if (run + pieces < length || pieces - position.stacks[std::countr_zero(chosen)].size() >= length)
          continue;
        // Right under the colour's own run, or lower down as a line of floating pieces alone.
        const unsigned tops = pieces < length ? 1U << board.height(col)
                                              : tops_under(position, position.present & ~chosen).column(col);
        for (const int row : columns::SetBits(tops & low_bits(std::max(setting_.rows - pieces + 1, 0)))) {
          const Clear more{.reach = lines.reach | Bits::in_column(col, low_bits(pieces) << row),
                           .used = lines.used | chosen};
          if (add_lines(position, colour, clears, more, risen & ~low_bits(col))) return true;
        }
      }
    }
    return false;
  }

  /// Tries each colour's choices with those of the others. `quiet` is the bound while nothing has been
  /// chosen.
  bool combine(Draft draft, const Choices* choices, int count, const Bound* quiet) {
    if (count == 0) return quiet != nullptr ? settled_(draft.position, *quiet) : tired_() || finish(draft);
    if (choices->optional && combine(draft, choices + 1, count - 1, quiet)) return true;
    for (std::size_t i = choices->first; i < choices->end; ++i) {
      Draft chosen = draft;
      choose(chosen, choices->colour, clears_[i]);
      if (combine(chosen, choices + 1, count - 1, nullptr)) return true;
    }
    return false;
  }

  const Setting& setting_;
  std::vector<Clear>& clears_;
  int throws_;
  Settled& settled_;
  Tired& tired_;
};

}  // namespace dropforge::puzzle
