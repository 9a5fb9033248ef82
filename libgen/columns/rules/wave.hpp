// The wave: what a landing clears, and what that sets off. This is the one copy of those rules; the search
// calls it on its own bit boards, and the timed game through wave_report.hpp. docs/rules.md has the steps.
#pragma once

#include <optional>

#include "libgen/columns/rules.hpp"
#include "libgen/columns/rules/bit_board.hpp"

namespace dropforge::columns {

template <class Bits>
struct Wave {
  Bits cleared;  ///< By matches and wipes.
  Bits touched;  ///< Pieces beside those.
  Bits popped;
  Bits rayed;      ///< The cells that rays cover, empty ones too.
  Bits blasted;    ///< The same for blasts.
  Bits destroyed;  ///< The pieces in those cells.
  std::optional<Piece> ice_becomes;

  DROPFORGE_INLINE Bits gone() const { return cleared | popped | destroyed; }
};

struct IgnoreClears {
  template <class Bits>
  void operator()(int /*colour*/, Bits /*matched*/, bool /*wipes*/, Bits /*of_colour*/) const {}
};

namespace wave_steps {

/// Step 1 for one family of pieces that match each other.
template <class Bits>
DROPFORGE_INLINE Bits match(Bits family, Bits rainbows, Bits landed, int length) {
  const Bits fitting = family | rainbows;
  Bits lines = long_runs(fitting, length);
  if (!(lines & landed).any()) return {};
  if (rainbows.any()) lines = runs_through(lines & family, lines);
  return flood(lines & landed, fitting);
}

/// The landed pieces that may lie in a line, found for all colours at once.
template <class Board, class Bits>
DROPFORGE_INLINE Bits line_candidates(const Board& board, Bits landed, int length) {
  const Bits rainbows = board.of_kind(DropKind::rainbow);
  const Bits matchable = board.coloured() | rainbows;
  const Bits linked_below =
      matchable & matchable.up() & (board.same_value_below() | rainbows | rainbows.up());
  Bits tops = linked_below;
  for (int i = 2; i < length; ++i) tops &= tops.up();
  for (int i = 1; i < length; ++i) tops |= tops.down();
  return tops & landed;
}

/// What ice becomes beside the clear of a colour.
constexpr Piece thawed(int colour, bool wipes, bool held_rainbow, const DropRules& rules) {
  if (!wipes || !rules.thaw_keeps_kind) return Piece::of(DropKind::normal, colour);
  return held_rainbow ? Piece::of(DropKind::rainbow) : Piece::of(DropKind::special, colour);
}

/// Steps 1 and 2, and the choice of what ice thaws into.
template <class Board, class Bits, class OnClear>
DROPFORGE_INLINE void match_and_wipe(const Board& board, Bits landed, Bits candidates, const DropRules& rules,
                                     Wave<Bits>& wave, OnClear& on_clear) {
  const Bits rainbows = board.of_kind(DropKind::rainbow);
  const Bits specials = board.of_kind(DropKind::special);
  const Bits beside_ice = board.of_kind(DropKind::ice).neighbours();
  const int length = rules.match_length;

  // A landed rainbow can finish a line whose coloured pieces have not moved.
  if (rainbows.any()) candidates = runs_through(candidates, board.coloured() | rainbows);
  for (const int colour : SetBits(board.colours_in(candidates & board.coloured()))) {
    const Bits of_colour = board.with_value(board.coloured(), colour);
    const Bits apart = rules.special_match == SpecialMode::separate ? of_colour & specials : Bits{};
    Bits matched = match(of_colour & ~apart, rainbows, landed, length);
    if (apart.any()) matched |= match(apart, rainbows, landed, length);
    if (!matched.any()) continue;

    const bool wipes = (matched & (rainbows | specials)).any();
    const Bits cleared = wipes ? matched | of_colour : matched;
    on_clear(colour, matched, wipes, of_colour);
    wave.cleared |= cleared;
    if (!wave.ice_becomes && (cleared & beside_ice).any()) {
      wave.ice_becomes = thawed(colour, wipes, (matched & rainbows).any(), rules);
    }
  }

  if (!rainbows.any()) return;
  const Bits colourless = match(rainbows, Bits{}, landed, length);
  if (!colourless.any()) return;
  on_clear(kNoColour, colourless, false, Bits{});
  wave.cleared |= colourless;
  if (!wave.ice_becomes && rules.thaw_keeps_kind && (colourless & beside_ice).any()) {
    wave.ice_becomes = Piece::of(DropKind::rainbow);
  }
}

template <class Bits>
Bits rays_from(Bits arrows, ArrowDir dir) {
  if (dir == ArrowDir::up) return arrows.from_bottom_up();
  if (dir == ArrowDir::down) return arrows.from_top_down();
  for (int i = 1; i < Bits::kCols; ++i) arrows |= dir == ArrowDir::left ? arrows.left() : arrows.right();
  return arrows;
}

template <class Bits>
DROPFORGE_INLINE Bits blasts_of(Bits bombs) {
  const Bits across = bombs | bombs.left() | bombs.right();
  return across | across.up() | across.down();
}

/// Step 4. It goes on from any rays that the wave has already.
template <class Board, class Bits>
DROPFORGE_INLINE void rays_and_blasts(const Board& board, Wave<Bits>& wave) {
  const Bits arrows = board.of_kind(DropKind::arrow);
  const Bits bombs = board.of_kind(DropKind::bomb);
  Bits fired = (wave.touched & (arrows | board.with_value(bombs, 1))) | (wave.rayed & (arrows | bombs));
  for (Bits fresh = fired; fresh.any(); fired |= fresh) {
    for (unsigned dir = 0; dir < kArrowDirs.size(); ++dir) {
      const Bits pointing = board.with_value(fresh & arrows, dir);
      if (pointing.any()) wave.rayed |= rays_from(pointing, static_cast<ArrowDir>(dir));
    }
    wave.blasted |= blasts_of(fresh & bombs);
    fresh = (wave.rayed | wave.blasted) & (arrows | bombs) & ~fired;
  }
  wave.destroyed = (wave.rayed | wave.blasted) & board.all();
}

/// Steps 3 and 4, once `touched` is known.
template <class Board, class Bits>
DROPFORGE_INLINE void set_off(const Board& board, Bits struck, Wave<Bits>& wave) {
  const Bits bubbles = board.of_kind(DropKind::bubble);
  const Bits hit = (wave.touched | struck) & bubbles;
  if (hit.any()) wave.popped = flood(hit, bubbles);
  rays_and_blasts(board, wave);
}

}  // namespace wave_steps

/// Steps 1 to 4. `struck` is what a throw landed on or a grab popped; `on_clear` hears of each clear.
template <class Board, class Bits, class OnClear = IgnoreClears>
DROPFORGE_INLINE Wave<Bits> find_wave(const Board& board, Bits landed, Bits struck, const DropRules& rules,
                                      OnClear&& on_clear = {}) {
  Wave<Bits> wave;
  const Bits candidates = wave_steps::line_candidates(board, landed, rules.match_length);
  if (candidates.any()) wave_steps::match_and_wipe(board, landed, candidates, rules, wave, on_clear);
  if constexpr (!Board::kPlain) {
    wave.touched = wave.cleared.neighbours() & board.all() & ~wave.cleared;
    wave_steps::set_off(board, struck, wave);
  }
  return wave;
}

/// Thaws ice and counts bombs down. The pieces that are gone stay where they are.
template <class Board, class Bits>
DROPFORGE_INLINE void react(Board& board, const Wave<Bits>& wave) {
  if constexpr (!Board::kPlain) {
    board.decrement(wave.touched & board.of_kind(DropKind::bomb));
    board.make_normal(wave.touched & board.of_kind(DropKind::colour_ice));
    if (wave.ice_becomes) {
      const Bits ice = board.of_kind(DropKind::ice);
      board.erase(ice);
      board.fill(ice, *wave.ice_becomes);
    }
  }
}

/// Plays waves until one removes nothing, and gives the number that cleared a line.
template <class Board, class Bits>
int settle(Board& board, Bits landed, Bits struck, const DropRules& rules) {
  for (int chain = 0;; struck = {}) {
    const Wave<Bits> wave = find_wave(board, landed, struck, rules);
    const Bits gone = wave.gone();
    if (!gone.any()) return chain;
    chain += wave.cleared.any() ? 1 : 0;
    react(board, wave);
    close_up(board.planes, gone);
    landed = gone.from_top_down();
  }
}

}  // namespace dropforge::columns
