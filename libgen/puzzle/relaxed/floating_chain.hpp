// The waves of a floating position. Whatever depends on where a stack hangs may happen or not, and every
// choice is followed, so the real outcome is among them.
//
// A wave is two steps, each of which branches and hands every branch to the next: finish() plays the rays and
// blasts (floating_blasts.hpp), and rise() closes up and chooses the next clears (floating_lines.hpp).
#pragma once

#include "libgen/puzzle/relaxed/floating_blasts.hpp"
#include "libgen/puzzle/relaxed/floating_lines.hpp"

namespace dropforge::puzzle {

template <class Board>
DROPFORGE_INLINE Bound bound_of(const Floating<Board>& position, const Setting& setting) {
  return bound_within_chain(position.board, FloatTotals(position, position.present), setting);
}

/// Calls `settled(position, bound)` for each way that a chain can end with a bound of at most `throws`. Each
/// method gives true as soon as `settled` or `should_stop` does.
template <class Board, class Settled, class ShouldStop>
class FloatingChain {
 public:
  using Bits = typename Board::Bits;
  using Draft = WaveDraft<Board>;

  FloatingChain(const Setting& setting, std::vector<FloatingClear<Bits>>& clears, int throws,
                Settled& settled, ShouldStop& should_stop)
      : setting_(setting),
        lines_(setting, clears, should_stop),
        throws_(throws),
        settled_(settled),
        should_stop_(should_stop) {}

  const FloatingLines<Board, ShouldStop>& lines() const { return lines_; }

  /// Goes on from a wave whose clears are chosen.
  DROPFORGE_INLINE bool finish(Draft& draft, Bits struck = {}) {
    if constexpr (Board::kPlain) {
      return rise(draft);
    } else {
      columns::wave_steps::set_off(draft.position.board, struck, setting_.rules.readings, draft.wave);
      const auto then = [this](Draft& blasted) { return rise(blasted); };
      const auto may_do = [this](const Draft& so_far) { return !is_hopeless(so_far); };
      return FloatingBlasts<Board, decltype(then), decltype(may_do), ShouldStop>(setting_, then, may_do,
                                                                                 should_stop_)
          .fire_arrows(draft);
    }
  }

 private:
  /// Rules out at once every way of firing the floating arrows and of damaging stacks. As if a bomb were
  /// left, the bound holds no floating piece against the board, and it credits unfired arrows with all that
  /// they could hit. It may only be wrong that a line is still needed.
  bool is_hopeless(const Draft& draft) const {
    const FloatTotals totals(draft.position, draft.position.present & ~draft.gone);
    Board board = draft.position.board;
    columns::react(board, draft.wave);
    board.erase(draft.wave.gone());
    const Bound bound =
        bounds::aided(board, totals, kinds_on(board, totals) | kind_bit(DropKind::bomb), setting_);
    return bound.dead != Dead::no_line && bound.throws > throws_;
  }

  DROPFORGE_INLINE Bits lines_on(const Board& board, Bits landed) const {
    const int length = setting_.rules.match_length;
    const Bits runs = columns::wave_steps::line_candidates(board, landed, length);
    const Bits specials = board.of_kind(DropKind::special);
    if (setting_.rules.special_match != columns::SpecialMode::separate || !runs.any() || !specials.any())
      return runs;
    Bits lines;
    for (const Bits others : {specials, ~specials}) {
      Board part = board;
      part.erase(others);
      lines |= columns::wave_steps::line_candidates(part, landed, length);
    }
    return lines;
  }

  bool rise(Draft& draft) {
    Floating<Board>& position = draft.position;
    Board& board = position.board;
    const Bits gone = draft.wave.gone();
    position.present &= ~draft.gone;
    if (draft.wave.ice_becomes || (draft.wave.touched & board.of_kind(DropKind::colour_ice)).any())
      position.restless = true;
    columns::react(board, draft.wave);
    columns::close_up(board.planes, gone);

    std::array under{gone.up() & ~gone};
    if (position.present != 0) columns::close_up(under, gone);
    const Seams<Bits> seams{under[0], draft.may_have_risen | (position.restless ? gone.columns() : 0)};
    const FloatTotals totals(position, position.present);
    const Bits lines = lines_on(board, gone.from_top_down());
    const ColourMask colours = lines_.colours(board, totals, lines, seams);
    if (colours == 0 && throws_ == 0 && (position.present != 0 || !board.empty())) return false;
    const Bound bound = bound_within_chain(board, totals, setting_);
    if (bound.throws > throws_) return false;
    if (colours == 0) return settled_(position, bound);
    return lines_.for_each_wave(position, colours, lines, seams, [&](Draft& next, bool anything_clears) {
      return anything_clears ? should_stop_() || finish(next) : settled_(next.position, bound);
    });
  }

  const Setting& setting_;
  FloatingLines<Board, ShouldStop> lines_;
  int throws_;
  Settled& settled_;
  ShouldStop& should_stop_;
};

}  // namespace dropforge::puzzle
