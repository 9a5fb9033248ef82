// A relaxed game of counts, small enough to exhaust, which proves stages unsolvable.
//
// Given throws enough, whatever can be grabbed can be put anywhere. So a position keeps only the core of the
// board, which is each column down to its last piece that cannot be grabbed, and counts the rest as a pool.
// A wave is some floods, each made of groups of the core and any pieces of the pool that could join them, and
// then the real rules on the core. Every choice is followed and none is forced, so every real wave is among
// them.
#pragma once

#include <span>
#include <unordered_set>
#include <vector>

#include "libgen/puzzle/bounds/colour_bound.hpp"
#include "libgen/puzzle/moves/hands.hpp"
#include "libgen/puzzle/reasons/reasons.hpp"
#include "libgen/puzzle/search/budget.hpp"

namespace dropforge::puzzle {

inline constexpr Premises kPoolGameNeeds =
    kBombsKeepTheirColumn | kWavesDoNotOverlap | kOnlyTouchSetsOff | kNoWildcards;

/// The pool counts by group: a colour, or after the colours an arrow's direction.
inline constexpr int kPoolGroups = kFloatColours + 4;

template <class Board>
class PoolGame {
 public:
  using Bits = typename Board::Bits;

  PoolGame(const Board& start, const Setting& setting)
      : rules_(setting.rules),
        cells_(Bits::repeated(low_bits(setting.rows)) & Bits::whole_columns(low_bits(setting.cols))),
        may_wipe_(start.colours_in(start.of_kind(DropKind::special))),
        covers_(setting.premises.on(start).include(kPoolGameNeeds) && start.all().count() < 256 &&
                start.colours_in(bodies_of(start)) >> kFloatColours == 0) {
    if (covers_) begin_wave({start});
  }

  /// Goes on until it has made `steps` in all. Only `no` is a proof, and `yes` is also for want of memory.
  Answer may_clear(std::uint64_t steps, std::size_t memory_bytes, const Deadline& deadline = Deadline()) {
    while (covers_ && !is_cleared_ && !open_.empty() && steps_ < steps && !deadline.passed()) {
      if ((seen_.size() + kMostStepsAState) * kBytesAState > memory_bytes) return Answer::yes;
      const State* const state = open_.back();
      open_.pop_back();
      most_steps_ = steps_ + kMostStepsAState;
      expand(*state);
      covers_ = steps_ < most_steps_;
    }
    return !covers_ || is_cleared_ ? Answer::yes : open_.empty() ? Answer::no : Answer::unknown;
  }

  /// After `no`.
  const Survivors& survivors() const { return survivors_; }

 private:
  enum class Phase : std::uint8_t { still, clearing, blasting };

  /// A position, and as much of its wave as has been chosen.
  struct State {
    Board core;
    Bits cleared;
    Bits touched;
    Bits rayed;
    std::array<std::uint8_t, kPoolGroups> pool{};
    std::optional<columns::Piece> ice_becomes;
    Phase phase = Phase::still;
    std::uint8_t destroyed = 0;  ///< Of the pool.

    bool operator==(const State&) const = default;
  };

  /// A position with more choices than this is given up on.
  static constexpr std::uint64_t kMostStepsAState = 20'000;
  static constexpr std::size_t kBytesAState = sizeof(State) + 64;

  struct Hash {
    std::size_t operator()(const State& state) const {
      std::uint64_t hash = state.core.hash() + Board{{state.cleared, state.touched, state.rayed}}.hash();
      for (const std::uint8_t count : state.pool) hash = hash * 31 + count;
      return hash;
    }
  };

  /// One flood as far as it has been chosen.
  struct Flood {
    Bits groups;
    Bits touched;
    int first_col = Bits::kCols;  ///< It reaches at least from this column to the last.
    int last_col = -1;

    Flood reaching(int first, int last) const {
      return {groups, touched, std::min(first_col, first), std::max(last_col, last)};
    }
  };

  void add(const State& state) {
    ++steps_;
    if (const auto [kept, is_new] = seen_.insert(state); is_new) open_.push_back(&*kept);
  }

  /// Moves all that can be grabbed to the pool.
  void begin_wave(State state) {
    Board& core = state.core;
    const Bits loose = hands::bottom_runs(core.all(), core.coloured() | core.of_kind(DropKind::arrow));
    ColourMask colours = core.colours_in(bodies_of(core));
    KindMask kinds = kinds_on(core);
    for (int group = 0; group < kPoolGroups; ++group) {
      state.pool[group] += (cells_of(core, group) & loose).count();
      if (state.pool[group] > 0)
        group < kFloatColours ? colours |= 1U << group : kinds |= kind_bit(DropKind::arrow);
    }
    core.erase(loose);
    survivors_ = {survivors_.bomb_columns & core.of_kind(DropKind::bomb).columns(),
                  survivors_.kinds & kinds & ~kind_bit(DropKind::special), survivors_.colours & colours};
    is_cleared_ = is_cleared_ || (colours == 0 && kinds == 0);
    add({.core = core, .pool = state.pool});
  }

  void expand(const State& state) {
    // The pool hangs under the core, so it reaches no lower than its size.
    int pooled = state.phase == Phase::still ? 0 : Bits::kRows;
    for (const std::uint8_t count : state.pool) pooled += count;
    const Bits open = state.core.all().lengthened(pooled) & ~state.core.all() & cells_;
    if (state.phase != Phase::blasting) {
      for (int colour = 0; colour < kFloatColours; ++colour) clear_colour(state, colour, open);
      strike_bubbles(state);
    }
    if (state.phase != Phase::still) finish_wave(state, open);
  }

  /// By a throw, or by a grab.
  void strike_bubbles(const State& state) {
    for (Bits left = state.core.bottoms() & state.core.of_kind(DropKind::bubble); left.any();
         left ^= left.first()) {
      State next = state;
      next.touched |= left.first();
      next.phase = Phase::clearing;
      add(next);
    }
  }

  void clear_colour(const State& state, int colour, Bits open) {
    const Board& core = state.core;
    const Bits own = cells_of(core, colour) & ~state.cleared;
    if (own.count() + state.pool[colour] < rules_.match_length) return;
    const Bits reacting = core.all() & ~core.coloured();
    const Bits exposed = state.pool[colour] > 0 ? open.neighbours() : Bits{};

    // The groups that pieces of the pool could join, and the pieces that those could touch.
    std::vector<Bits> choices;
    for (Bits left = own; left.any();) {
      const Bits group = group_of(core, left.first(), own);
      left &= ~group;
      if (has_line(group)) take(state, colour, {group, group.neighbours() & reacting}, 0);
      if ((group & exposed).any()) choices.push_back(group);
    }
    for (Bits left = reacting & exposed & ~state.touched; left.any(); left ^= left.first())
      choices.push_back(left.first());
    if (state.pool[colour] > 0) grow(state, colour, {}, choices);
    if (((may_wipe_ >> colour) & 1U) != 0)
      wipe(state, colour, {own, own.neighbours() & reacting}, reacting & exposed);
  }

  Bits group_of(const Board& core, Bits cell, Bits own) const {
    const Bits specials = core.of_kind(DropKind::special);
    const bool is_apart = rules_.special_match == columns::SpecialMode::separate;
    return columns::flood(cell, !is_apart ? own : (cell & specials).any() ? own & specials : own & ~specials);
  }

  /// The core ends in no coloured piece, so a line lies wholly in it or wholly in the pool.
  bool has_line(Bits groups) const { return columns::long_runs(groups, rules_.match_length).any(); }

  /// Adds the floods that have pieces of the pool and some of the choices. A flood has a cell in every column
  /// that it spans.
  void grow(const State& state, int colour, const Flood& flood, std::span<const Bits> choices) {
    const ColumnMask span =
        low_bits(flood.last_col + 1) & ~low_bits(std::min(flood.first_col, flood.last_col + 1));
    const int bridging = std::max(1, std::popcount(span & ~flood.groups.columns()));
    const int fewest = bridging + (has_line(flood.groups) ? 0 : rules_.match_length - 1);
    for (int count = fewest; count <= state.pool[colour]; ++count) take(state, colour, flood, count);

    const Bits reacting = state.core.all() & ~state.core.coloured();
    const Bits ice = state.core.of_kind(DropKind::ice);
    for (std::size_t i = 0; i < choices.size() && ++steps_ < most_steps_; ++i) {
      const Bits cells = choices[i];
      const int first = std::countr_zero(cells.columns());
      const int last = static_cast<int>(std::bit_width(cells.columns())) - 1;
      const bool is_group = !(cells & reacting).any();
      // Groups come first, so no later choice can give a line to a flood that is short of pieces.
      if (!is_group && (fewest > state.pool[colour] || (cells & flood.touched).any())) continue;
      if ((cells & ice).any() && (flood.touched & ice).any()) continue;  // One touch thaws it all.
      Flood larger = is_group ? flood.reaching(first, last) : flood.reaching(first + 1, last - 1);
      larger.groups |= cells & ~reacting;
      larger.touched |= (is_group ? cells.neighbours() : cells) & reacting;
      grow(state, colour, larger, choices.subspan(i + 1));
    }
  }

  /// Whether or not a special is left to do it. The pool's pieces may touch any of those `exposed`.
  void wipe(const State& state, int colour, const Flood& flood, Bits exposed) {
    take(state, colour, flood, state.pool[colour]);
    for (Bits left = exposed & ~flood.touched; left.any() && steps_ < most_steps_;) {
      const Bits cell = left.first();
      wipe(state, colour, {flood.groups, flood.touched | cell}, left ^= cell);
    }
  }

  /// The pool does not tell specials from normals, so ice may thaw into either.
  void take(State state, int colour, const Flood& flood, int from_pool) {
    const Bits ice = state.core.of_kind(DropKind::ice);
    state.cleared |= flood.groups;
    state.touched |= flood.touched & ~ice;
    state.pool[colour] -= from_pool;
    state.phase = Phase::clearing;
    if (state.ice_becomes || !(flood.touched & ice).any()) return add(state);
    state.ice_becomes = columns::Piece::of(DropKind::normal, colour);
    add(state);
    state.ice_becomes = columns::wave_steps::thawed(colour, ((may_wipe_ >> colour) & 1U) != 0, false, rules_);
    add(state);
  }

  /// An arrow of the pool may fire from any open cell, and rays and blasts may take a piece from each that
  /// they cover.
  void finish_wave(State state, Bits open) {
    columns::Wave<Bits> wave{.cleared = state.cleared,
                             .touched = state.touched,
                             .rayed = state.rayed,
                             .ice_becomes = state.ice_becomes};
    columns::wave_steps::set_off(state.core, Bits{}, rules_.readings, wave);
    State after = state;
    columns::react(after.core, wave);
    columns::close_up(after.core.planes, wave.gone());

    state.phase = Phase::blasting;
    const int covered = ((wave.rayed | wave.blasted) & open).count();
    for (int group = 0; group < kPoolGroups; ++group) {
      if (state.pool[group] == 0) continue;
      State next = state;
      --next.pool[group];
      for (Bits left = group < kFloatColours ? Bits{} : open; left.any(); left ^= left.first()) {
        next.rayed = state.rayed | columns::wave_steps::rays_from(
                                       left.first(), static_cast<columns::ArrowDir>(group - kFloatColours));
        add(next);
      }
      if (group < kFloatColours && next.destroyed++ < covered) add(next);
    }
    begin_wave(after);
  }

  const columns::Ruleset& rules_;
  Bits cells_;
  ColourMask may_wipe_;
  bool covers_;
  bool is_cleared_ = false;
  Survivors survivors_;
  std::unordered_set<State, Hash> seen_;
  std::vector<const State*> open_;
  std::uint64_t steps_ = 0;
  std::uint64_t most_steps_ = 0;
};

}  // namespace dropforge::puzzle
