// The ways in which rays and blasts may meet floating pieces, once a wave's clears are chosen.
#pragma once

#include "libgen/puzzle/relaxed/wave_draft.hpp"

namespace dropforge::puzzle {

/// Calls `then(draft)` for each way, until it or `should_stop()` gives true, and gives whether one did.
/// It leaves out all the ways on from a draft for which `may_do(draft)` is false.
template <class Board, class Then, class MayDo, class ShouldStop>
class FloatingBlasts {
 public:
  using Bits = typename Board::Bits;
  using Position = Floating<Board>;
  using Stack = typename Position::Stack;
  using Draft = WaveDraft<Board>;

  FloatingBlasts(const Setting& setting, Then& then, MayDo& may_do, ShouldStop& should_stop)
      : rows_(setting.rows),
        blast_(setting.rules.readings.blast),
        then_(then),
        may_do_(may_do),
        should_stop_(should_stop) {}

  /// A floating arrow fires from any cell that the clear touches or that a ray or blast covers, or not at
  /// all.
  bool fire_arrows(Draft& draft) const {
    const Position& position = draft.position;
    const StackMask left = position.present & ~draft.gone;
    const StackMask arrows =
        position.stacks_where(left, [](Stack stack) { return stack.group() >= kFloatColours; });
    const Bits covered = draft.wave.rayed | draft.wave.blasted;
    StackMask exposed = 0;
    for (const int i : columns::SetBits(covered.any() ? left & ~arrows : 0)) {
      exposed |= StackMask{places_hit(position, i, covered).any()} << i;
    }
    if ((arrows | exposed) != 0 && !may_do_(draft)) return false;
    for (const int i : columns::SetBits(arrows)) {
      const auto dir = static_cast<columns::ArrowDir>(position.stacks[i].group() - kFloatColours);
      const auto hit_from = [&](Bits cell) {
        return columns::wave_steps::rays_from(cell, dir) & position.board.all();
      };
      for (Bits open = tops_of(position, i, rows_) & (draft.reach.neighbours() | covered); open.any();) {
        // Places from which the ray hits the same pieces count as one.
        Bits places = open.first();
        const Bits hit = hit_from(places);
        for (Bits rest = open ^ places; rest.any(); rest ^= rest.first()) {
          if (hit_from(rest.first()) == hit) places |= rest.first();
        }
        open ^= places;
        Draft fired = draft;
        fired.gone |= 1U << i;
        fired.may_have_risen |= places.columns();
        fired.wave.rayed |= columns::wave_steps::rays_from(places, dir);
        columns::wave_steps::rays_and_blasts(position.board, blast_, fired.wave);
        if (should_stop_() || fire_arrows(fired)) return true;
      }
    }
    return exposed == 0 ? then_(draft) : damage(draft, position, exposed);
  }

 private:
  Bits places_hit(const Position& position, int stack, Bits covered) const {
    return tops_of(position, stack, rows_) & tops_covering(covered, position.stacks[stack].size());
  }

  /// Rays and blasts may take any number of the pieces of each `exposed` stack. That includes none, since
  /// merged rays cover more than any real one does.
  bool damage(const Draft& draft, const Position& before, StackMask exposed) const {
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
        damaged.may_have_risen |= hit.columns();
      }
      if (exposed == 0 ? then_(damaged) : damage(damaged, before, exposed)) return true;
    }
    return false;
  }

  int rows_;
  columns::Blast blast_;
  Then& then_;
  MayDo& may_do_;
  ShouldStop& should_stop_;
};

}  // namespace dropforge::puzzle
