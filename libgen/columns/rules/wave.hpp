// The wave: what a landing clears, and what that sets off. This is the one copy of those rules; the search
// calls it on its own bit boards, and the timed game through wave_report.hpp. docs/rules.md has the steps.
#pragma once

#include <optional>

#include "libgen/columns/rules/bit_board.hpp"
#include "libgen/columns/rules/ruleset.hpp"

namespace dropforge::columns {

/// What sets a wave off.
template <class Bits>
struct Cause {
  Bits landed;  ///< Pieces that were just thrown or have just risen.
  Bits struck;  ///< What a throw landed on or a grab popped. Only a bubble there reacts.
  Bits thrown;
  /// Pieces on their way. They count as empty cells, but for what takes in the whole board.
  Bits away;
  Wipes wipes_due;
};

template <class Bits>
struct Wave {
  Bits cleared;  ///< By matches and wipes.
  Bits touched;  ///< The pieces that react: by default, those beside the cleared ones.
  Bits popped;
  Bits rayed;      ///< The cells that rays cover, empty ones too.
  Bits blasted;    ///< The same for blasts.
  Bits destroyed;  ///< The pieces in those cells.
  std::optional<Piece> ice_becomes;
  bool has_match = false;
  Wipes wipes_later;

  DROPFORGE_INLINE Bits gone() const { return cleared | popped | destroyed; }
};

struct IgnoreClears {
  template <class Bits>
  void operator()(int /*colour*/, Bits /*matched*/, bool /*wipes*/, Bits /*cleared*/) const {}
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

/// Steps 1 and 2, and the choice of what ice thaws into. `board` is `whole` without what is on its way.
template <class Board, class Bits, class OnClear>
DROPFORGE_INLINE void match_and_wipe(const Board& board, const Board& whole, const Cause<Bits>& cause,
                                     Bits candidates, const Ruleset& rules, Wave<Bits>& wave,
                                     OnClear& on_clear) {
  const Bits landed = cause.landed;
  const Bits rainbows = board.of_kind(DropKind::rainbow);
  const Bits specials = board.of_kind(DropKind::special);
  const Bits beside_ice = board.of_kind(DropKind::ice).neighbours();
  const int length = rules.match_length;

  // A landed rainbow can finish a line whose coloured pieces have not moved.
  if (rainbows.any()) candidates = runs_through(candidates, board.coloured() | rainbows);
  for (const int colour :
       SetBits(board.colours_in(candidates & board.coloured()) | cause.wipes_due.colours)) {
    const Bits of_colour = board.with_value(board.coloured(), colour);
    const Bits apart = rules.special_match == SpecialMode::separate ? of_colour & specials : Bits{};
    Bits matched = match(of_colour & ~apart, rainbows, landed, length);
    if (apart.any()) matched |= match(apart, rainbows, landed, length);
    const bool is_due = ((cause.wipes_due.colours >> colour) & 1U) != 0;
    if (!matched.any() && !is_due) continue;

    const bool is_strong = (matched & (rainbows | specials)).any();
    const bool waits = is_strong && rules.readings.wipe == WipeTime::after_pop;
    if (waits) {
      wave.wipes_later.colours |= 1U << colour;
      wave.wipes_later.by_rainbow |= unsigned{(matched & rainbows).any()} << colour;
    }
    const bool wipes = is_due || (is_strong && !waits);
    const Bits cleared = wipes ? matched | whole.with_value(whole.coloured(), colour) : matched;
    on_clear(colour, matched, wipes, cleared);
    wave.cleared |= cleared;
    wave.has_match = wave.has_match || matched.any();
    if (wave.ice_becomes || !(cleared & beside_ice).any()) continue;
    wave.ice_becomes = is_due && !(matched & beside_ice).any()
                           ? thawed(colour, true, ((cause.wipes_due.by_rainbow >> colour) & 1U) != 0, rules)
                           : thawed(colour, is_strong, (matched & rainbows).any(), rules);
  }

  if (!rainbows.any()) return;
  const Bits colourless = match(rainbows, Bits{}, landed, length);
  if (!colourless.any()) return;
  on_clear(kNoColour, colourless, false, colourless);
  wave.has_match = true;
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
DROPFORGE_INLINE Bits blasts_of(Bits bombs, Blast blast) {
  const Bits across = bombs | bombs.left() | bombs.right();
  if (blast == Blast::square) [[likely]] {
    return across | across.up() | across.down();
  }
  if (blast == Blast::cross) return across | bombs.up() | bombs.down();
  return rays_from(bombs, ArrowDir::left) | rays_from(bombs, ArrowDir::right) |
         Bits::whole_columns(bombs.columns());
}

/// Step 4. It goes on from any rays that the wave has already.
template <class Board, class Bits>
DROPFORGE_INLINE void rays_and_blasts(const Board& board, Blast blast, Wave<Bits>& wave, Bits away = {}) {
  const Bits arrows = board.of_kind(DropKind::arrow);
  const Bits bombs = board.of_kind(DropKind::bomb);
  const Bits exposed = (arrows | bombs) & ~away;
  Bits fired = (wave.touched & (arrows | board.with_value(bombs, 1))) | (wave.rayed & exposed);
  for (Bits fresh = fired; fresh.any(); fired |= fresh) {
    for (unsigned dir = 0; dir < kArrowDirs.size(); ++dir) {
      const Bits pointing = board.with_value(fresh & arrows, dir);
      if (pointing.any()) wave.rayed |= rays_from(pointing, static_cast<ArrowDir>(dir));
    }
    wave.blasted |= blasts_of(fresh & bombs, blast);
    fresh = (wave.rayed | wave.blasted) & exposed & ~fired;
  }
  wave.destroyed = ((wave.rayed | wave.blasted) & board.all() & ~away) | (fired & away);
}

/// The arrows and bombs that react under the readings, in place of those that a clear has touched.
template <class Board, class Bits>
DROPFORGE_INLINE Bits retouched(const Board& board, Bits touched, bool has_match, const Cause<Bits>& cause,
                                const Ruleset& rules) {
  const ArrowFires arrow_fires = rules.readings.arrow_fires;
  const BombCounts bomb_counts = rules.readings.bomb_counts;
  const Bits arrows = board.of_kind(DropKind::arrow) & ~cause.away;
  const Bits bombs = board.of_kind(DropKind::bomb);
  if (arrow_fires != ArrowFires::touch) touched &= ~arrows;
  if (arrow_fires == ArrowFires::throw_) touched |= arrows & cause.thrown;
  if (arrow_fires == ArrowFires::line && (arrows & cause.landed).any()) {
    for (unsigned dir = 0; dir < kArrowDirs.size(); ++dir) {
      const Bits lines = long_runs(board.with_value(arrows, dir), rules.match_length);
      touched |= runs_through(lines & cause.landed, lines);
    }
  }
  if (bomb_counts == BombCounts::touch) return touched;
  const bool all_count = bomb_counts == BombCounts::clear ? has_match : cause.thrown.any();
  return all_count ? touched | bombs : touched & ~bombs;
}

/// Steps 3 and 4, once `touched` is known.
template <class Board, class Bits>
DROPFORGE_INLINE void set_off(const Board& board, Bits struck, const DropReadings& readings, Wave<Bits>& wave,
                              Bits away = {}) {
  if (readings.colour_ice == ColourIceThaw::whole_colour) {
    const Bits frozen = board.of_kind(DropKind::colour_ice);
    for (const int colour : SetBits(board.colours_in(wave.touched & frozen))) {
      wave.touched |= board.with_value(frozen, colour);
    }
  }
  const Bits bubbles = board.of_kind(DropKind::bubble) & ~away;
  const Bits hit = (wave.touched | struck) & bubbles;
  if (hit.any()) wave.popped = readings.bubbles == BubblePops::spread ? flood(hit, bubbles) : hit;
  rays_and_blasts(board, readings.blast, wave, away);
}

}  // namespace wave_steps

/// Steps 1 to 4, on a board without its clocks. `on_clear` hears of each clear.
template <class Board, class Bits, class OnClear = IgnoreClears>
DROPFORGE_INLINE Wave<Bits> find_wave(const Board& board, const Cause<Bits>& cause, const Ruleset& rules,
                                      OnClear&& on_clear = {}) {
  Board resting = board;
  resting.erase(cause.away);
  Wave<Bits> wave;
  const Bits candidates = wave_steps::line_candidates(resting, cause.landed, rules.match_length);
  if (candidates.any() || cause.wipes_due.colours != 0) {
    wave_steps::match_and_wipe(resting, board, cause, candidates, rules, wave, on_clear);
  }
  if constexpr (!Board::kPlain) {
    wave.touched = wave.cleared.neighbours() & resting.all() & ~wave.cleared;
    if (!rules.readings.only_touch_sets_off()) [[unlikely]] {
      wave.touched = wave_steps::retouched(board, wave.touched, wave.has_match, cause, rules);
    }
    wave_steps::set_off(board, cause.struck, rules.readings, wave, cause.away);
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

}  // namespace dropforge::columns
