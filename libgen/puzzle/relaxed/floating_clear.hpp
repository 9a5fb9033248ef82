// What one colour's clear may take in, when stacks of that colour float.
//
// Each stack may hang beside the clear and join it, which can lead the flood on to more of the colour or
// touch more pieces. Places where a stack adds nothing are not told apart: the clear is taken to reach them
// all.
#pragma once

#include <vector>

#include "libgen/puzzle/relaxed/floats.hpp"

namespace dropforge::puzzle {

template <class Bits>
struct FloatingClear {
  Bits matched;  ///< Of the board's pieces.
  Bits touched;  ///< The pieces beside the clear that react to it.
  Bits reach;    ///< Every cell that the clear may have covered, floating pieces included.
  StackMask used = 0;
  StackMask held = 0;  ///< Those of them that were in the hand.
  bool wipes = false;
  // For a thrown line: the columns where it gives this clear, and the stacks that must or may hang between
  // it and the board.
  ColumnMask targets = 0;
  StackMask surely_above = 0;
  StackMask maybe_above = 0;
};

/// Lists the distinct clears of one strain at the end of a vector.
template <class Board, class ShouldStop>
class FloatingClears {
 public:
  using Bits = typename Board::Bits;
  using Clear = FloatingClear<Bits>;

  DROPFORGE_INLINE FloatingClears(std::vector<Clear>& found, const Floating<Board>& position, Strain strain,
                                  int rows, ShouldStop& should_stop)
      : found_(found),
        first_(found.size()),
        position_(position),
        rows_(rows),
        should_stop_(should_stop),
        strain_(strain),
        own_(strain.stacks(position)),
        colour_(strain.cells(position.board)),
        reacting_(position.board.all() & ~position.board.coloured()) {}

  /// Choices among many stacks multiply, so the time limit must be able to cut them short.
  bool gives_up_on(StackMask choices) const { return std::popcount(choices) > 4 && should_stop_(); }

  std::size_t first() const { return first_; }
  StackMask own_stacks() const { return own_; }
  Bits colour() const { return colour_; }
  /// The cells where a piece of the colour would join or touch something on the board.
  Bits near_pieces() const { return (colour_ | reacting_).neighbours(); }

  /// Adds the clears that grow from `lines`, whose `reach` holds cells that clear for certain.
  DROPFORGE_INLINE void start(Clear lines) {
    take(lines, lines.reach);
    grow(lines, own_ & ~lines.used);
  }

  /// Adds the clear as it is, and those in which some of the `undecided` stacks join it.
  DROPFORGE_INLINE void grow(const Clear& clear, StackMask undecided) {
    finish(clear);
    if (undecided != 0) join_stacks(clear, undecided);
  }

 private:
  DROPFORGE_INLINE void take(Clear& clear, Bits cells) const {
    const Bits flooded = columns::flood(cells, colour_);
    clear.matched |= flooded & colour_;
    clear.touched |= flooded.neighbours() & reacting_;
    clear.reach |= flooded;
  }

  void join_stacks(const Clear& clear, StackMask open_stacks) {
    if (gives_up_on(open_stacks)) return;
    // Only a stack beside a piece that the clear has not yet taken or touched can change it.
    const Bits near_pieces = ((colour_ & ~clear.matched) | (reacting_ & ~clear.touched)).neighbours();
    for (const int i : columns::SetBits(open_stacks)) {
      const StackMask undecided = open_stacks & ~(1U << i);
      const int size = position_.stacks[i].size();
      const Bits tops = tops_of(position_, i, rows_) & tops_covering(clear.reach.neighbours(), size);
      const Bits near = tops & tops_covering(near_pieces, size);
      Clear joined = clear;
      joined.used |= 1U << i;
      for (Bits open = near; open.any(); open ^= open.first()) {
        Clear further = joined;
        take(further, hanging_from(open.first(), size));
        grow(further, undecided);
      }
      joined.reach |= hanging_from(tops ^ near, size);
      if (!(tops == near)) grow(joined, undecided);
    }
  }

  DROPFORGE_INLINE void finish(const Clear& clear) {
    if constexpr (Board::kPlain) {
      add(clear);
    } else {
      const bool wipes = clear.wipes || strain_.part == Strain::specials ||
                         (clear.matched & position_.board.of_kind(columns::DropKind::special)).any();
      if (!wipes) add(clear);
      if (wipes || position_.has_special(clear.used)) wipe(clear);
    }
  }

  /// A wipe takes the floating stacks too, wherever they hang.
  void wipe(Clear clear) {
    Bits floating_cells;
    const StackMask stacks = position_.stacks_of(strain_.group);
    const Bits cells = cells_of(position_.board, strain_.group);
    for (const int i : columns::SetBits(stacks & ~clear.used)) {
      floating_cells |= hanging_from(tops_of(position_, i, rows_), position_.stacks[i].size());
    }
    take(clear, cells);
    clear.matched |= cells;
    clear.reach |= floating_cells;
    clear.used = stacks;
    clear.wipes = true;
    add_touching(clear, floating_cells.neighbours() & reacting_ & ~clear.touched);
  }

  void add_touching(Clear clear, Bits optional) {
    if (!optional.any()) return add(clear);
    const Bits piece = optional.first();
    add_touching(clear, optional ^ piece);
    clear.touched |= piece;
    add_touching(clear, optional ^ piece);
  }

  DROPFORGE_INLINE Clear* twin_of(const Clear& clear) const {
    for (std::size_t i = first_; i < found_.size(); ++i) {
      Clear& known = found_[i];
      if (known.used != clear.used || known.wipes != clear.wipes) continue;
      if (!((known.matched ^ clear.matched) | (known.touched ^ clear.touched)).any()) return &known;
    }
    return nullptr;
  }

  /// Merges clears that differ only in where things hung, and leaves open whatever either does.
  DROPFORGE_INLINE void add(const Clear& clear) {
    Clear* known = twin_of(clear);
    if (known == nullptr) return found_.push_back(clear);
    known->held &= clear.held;
    known->reach |= clear.reach;
    known->targets |= clear.targets;
    known->surely_above &= clear.surely_above;
    known->maybe_above |= clear.maybe_above;
  }

  std::vector<Clear>& found_;
  std::size_t first_;
  const Floating<Board>& position_;
  int rows_;
  ShouldStop& should_stop_;
  Strain strain_;
  StackMask own_;
  Bits colour_;
  Bits reacting_;
};

}  // namespace dropforge::puzzle
