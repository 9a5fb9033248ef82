// Whether a real board is one of those that a floating position allows.
#pragma once

#include "libgen/columns/rules/wave.hpp"
#include "libgen/puzzle/relaxed/floats.hpp"

namespace dropforge::puzzle {

namespace detail {

/// Whether the `stacks` can be laid on the `loose` cells, each on pieces of its group in one of its columns.
template <class Board, class Bits>
bool can_lay(const Floating<Board>& position, StackMask stacks, const Board& real, Bits loose, bool apart) {
  if (!loose.any()) return stacks == 0;
  const Bits top = loose.first();
  for (const int i : columns::SetBits(stacks)) {
    const auto stack = position.stacks[i];
    const Bits cells = hanging_from(top, stack.size());
    const Bits specials = real.of_kind(columns::DropKind::special);
    const Bits fitting = cells_of(real, stack.group()) & (!stack.special() ? ~specials
                                                          : apart          ? specials
                                                                           : Bits::everything());
    if ((top.columns() & stack.cols()) == 0 || (cells & fitting).count() != stack.size()) continue;
    if (can_lay(position, stacks & ~(1U << i), real, loose ^ cells, apart)) return true;
  }
  return false;
}

}  // namespace detail

template <class Board>
bool stands_for(const Floating<Board>& position, const Board& real, const columns::Ruleset& rules) {
  const auto loose = real.all() & ~position.board.all();
  Board fixed = real;
  fixed.erase(loose);
  const bool apart = rules.special_match == columns::SpecialMode::separate;
  return fixed == position.board && detail::can_lay(position, position.present, real, loose, apart) &&
         (position.restless || !columns::find_wave(real, columns::Cause{loose}, rules).has_match);
}

}  // namespace dropforge::puzzle
