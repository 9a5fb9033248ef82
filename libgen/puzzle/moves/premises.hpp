// What the search's shortcuts take for granted. This is the one place that derives it, from the rules and
// the pieces. Every bound, skipped move, invariant and relaxed game names the premises that it needs, and is
// off without them, so a new rule has only to say here which premises it breaks.
//
// Play never brings in a kind of piece but normals: ice thaws into specials or rainbows only beside one. So
// what holds on a board holds on every board that follows from it.
#pragma once

#include <array>

#include "libgen/columns/rules/bit_board.hpp"
#include "libgen/columns/rules/ruleset.hpp"

namespace dropforge::puzzle {

using columns::DropKind;

struct Premises {
  unsigned bits = 0;

  constexpr bool include(Premises needed) const { return (needed.bits & ~bits) == 0; }
  constexpr friend Premises operator|(Premises a, Premises b) { return {a.bits | b.bits}; }
  constexpr Premises without(Premises others) const { return {bits & ~others.bits}; }
  bool operator==(const Premises&) const = default;
};

/// A hand holds one colour, or arrows of one direction. Only a throw takes a piece to another column or past
/// another piece.
inline constexpr Premises kOneColourAThrow{1U << 0};
/// A thrown stack ends up in one line at most, not counting lines that take in a rainbow.
inline constexpr Premises kOneLineAThrow{1U << 1};
/// Bombs and ice are never held.
inline constexpr Premises kBombsKeepTheirColumn{1U << 2};
/// All that a wave removes is gone, and all that rises has arrived, before the next wave is read.
inline constexpr Premises kWavesDoNotOverlap{1U << 3};
/// An arrow fires and a bomb counts down only where a clear touches it, or a ray or blast covers it.
inline constexpr Premises kOnlyTouchSetsOff{1U << 4};
/// A throw of a colour that makes no line and strikes no bubble only parks its pieces.
inline constexpr Premises kParksAreQuiet{1U << 5};
/// A blast stays within the eight cells around its bomb.
inline constexpr Premises kBlastsAreLocal{1U << 6};
/// A grab takes a whole run of pieces that match each other, and nothing more.
inline constexpr Premises kGrabsTakeWholeRuns{1U << 7};
/// A grab sets nothing off.
inline constexpr Premises kGrabsOnlyLift{1U << 8};

/// A clear is its line's flood, and takes nothing from elsewhere.
inline constexpr Premises kNoWipes{1U << 10};
/// No piece stands in for a colour.
inline constexpr Premises kNoWildcards{1U << 11};
/// No colour gains pieces.
inline constexpr Premises kNoColourGrows{1U << 12};
/// A coloured piece goes only in a clear of its colour.
inline constexpr Premises kNothingIsDestroyed{1U << 9};

inline constexpr int kPremiseCount = 13;
inline constexpr Premises kEveryPremise{columns::low_bits(kPremiseCount)};

/// Bit k stands for DropKind k. Normals are left out, since they break no premise.
using KindMask = unsigned;

constexpr KindMask kind_bit(DropKind kind) { return 1U << static_cast<int>(kind); }

template <class Board>
DROPFORGE_INLINE KindMask kinds_on(const Board& board) {
  KindMask kinds = 0;
  if constexpr (!Board::kPlain) {
    using enum DropKind;
    const auto bit = [&](DropKind kind) { return board.of_kind(kind).any() ? kind_bit(kind) : 0; };
    kinds = bit(special) | bit(rainbow) | bit(ice) | bit(colour_ice) | bit(bubble) | bit(arrow) | bit(bomb);
  }
  return kinds;
}

/// Which premises a set of rules leaves standing, on a board with any given kinds.
struct PremiseTable {
  Premises under_the_rules = kEveryPremise;
  std::array<Premises, columns::kDropKinds.size()> broken_by{};

  static constexpr PremiseTable of(const columns::Ruleset& rules) {
    using enum DropKind;
    const bool matches_apart = rules.special_match == columns::SpecialMode::separate;
    const bool grabs_apart = rules.special_grab == columns::SpecialMode::separate;
    PremiseTable table;
    const auto breaks = [&](DropKind kind, Premises broken, bool applies = true) {
      Premises& all = table.broken_by[static_cast<int>(kind)];
      if (applies) all = all | broken;
    };
    if (rules.hand_limit != 0) table.under_the_rules = kEveryPremise.without(kGrabsTakeWholeRuns);
    breaks(special, kNoWipes);
    breaks(special, kGrabsTakeWholeRuns, grabs_apart != matches_apart);
    // The hand RrrrRR makes a line of normals, and then one of specials.
    breaks(special, kOneLineAThrow, matches_apart && !grabs_apart);
    breaks(rainbow, kNoWipes | kNoWildcards);
    breaks(ice, kNoColourGrows);
    breaks(bubble, kGrabsOnlyLift, rules.bubble_pop_on_grab);
    breaks(arrow, kNothingIsDestroyed);
    breaks(bomb, kNothingIsDestroyed);

    const columns::DropReadings& readings = rules.readings;
    if (readings.risers != columns::Risers::together) {
      table.under_the_rules = table.under_the_rules.without(kWavesDoNotOverlap);
    }
    breaks(special, kWavesDoNotOverlap, readings.wipe != columns::WipeTime::at_once);
    breaks(rainbow, kWavesDoNotOverlap, readings.wipe != columns::WipeTime::at_once);
    breaks(arrow, kOnlyTouchSetsOff, readings.arrow_fires != columns::ArrowFires::touch);
    breaks(bomb, kOnlyTouchSetsOff, readings.bomb_counts != columns::BombCounts::touch);
    breaks(bomb, kParksAreQuiet, readings.bomb_counts == columns::BombCounts::throw_);
    breaks(bomb, kBlastsAreLocal, readings.blast == columns::Blast::lines);
    return table;
  }

  DROPFORGE_INLINE Premises given(KindMask kinds) const {
    Premises holding = under_the_rules;
    for (const int kind : columns::SetBits(kinds)) holding = holding.without(broken_by[kind]);
    return holding;
  }

  template <class Board>
  DROPFORGE_INLINE Premises on(const Board& board) const {
    return given(kinds_on(board));
  }
};

}  // namespace dropforge::puzzle
