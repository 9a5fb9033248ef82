// Parked pieces whose place is left open. A throw that makes no line only parks its pieces, and most of the
// search tree is the choice of where. A floating position drops that choice: it keeps the pieces that were
// never thrown as a board, and for each parked stack only the columns that it may be in. Parked pieces always
// hang under the others, so the board is exact.
#pragma once

#include <algorithm>
#include <type_traits>
#include <utility>

#include "libgen/columns/rules.hpp"
#include "libgen/columns/rules/bit_board.hpp"
#include "libgen/core/random.hpp"

namespace dropforge::puzzle {

using columns::ColumnMask;

/// Pieces float by group: a colour, or after the colours an arrow's direction.
inline constexpr int kFloatColours = 8;

/// Bit i stands for stack i of a position.
using StackMask = unsigned;

/// One word: [ group: 4 | may hold a special: 1 | size: 2 | columns ]. Arrows float one to a stack.
/// Where specials stand apart, a stack that may hold one holds nothing else.
template <int Cols>
struct FloatingStack {
  using Word = std::conditional_t<Cols <= 8, std::uint16_t, std::uint32_t>;
  static constexpr int kColumnBits = Cols <= 8 ? 8 : 16;
  static constexpr Word kColumns = (1U << kColumnBits) - 1;
  static constexpr int kLargest = 3;

  Word word = 0;

  static FloatingStack of(int group, int size, bool special, ColumnMask cols) {
    return {static_cast<Word>((group << 3 | int{special} << 2 | size) << kColumnBits | cols)};
  }
  int group() const { return word >> (kColumnBits + 3); }
  bool special() const { return ((word >> (kColumnBits + 2)) & 1U) != 0; }
  int size() const { return (word >> kColumnBits) & kLargest; }
  ColumnMask cols() const { return word & kColumns; }
  void keep_to(ColumnMask cols) { word &= cols | ~ColumnMask{kColumns}; }
  bool operator==(const FloatingStack&) const = default;
};

template <class Board>
struct Floating {
  using Stack = FloatingStack<Board::Bits::kCols>;
  static constexpr int kMostStacks = 14;

  Board board;
  std::array<Stack, kMostStacks> stacks{};
  typename Stack::Word present = 0;  ///< The stacks in use.
  bool exact = false;                ///< Not a floating position but a real one: see guided_game.hpp.
  bool restless = false;             ///< A thaw may have left a parked piece standing in a line.

  /// False if there is no room for it.
  bool add(Stack stack) {
    const int slot = std::countr_one(present);
    if (slot >= kMostStacks) return false;
    stacks[slot] = stack;
    present |= 1U << slot;
    return true;
  }

  /// The stacks among those given for which `test(stack)` holds.
  template <class Test>
  DROPFORGE_INLINE StackMask stacks_where(StackMask among, Test test) const {
    StackMask found = 0;
    for (const int i : columns::SetBits(among)) found |= StackMask{test(stacks[i])} << i;
    return found;
  }
  StackMask stacks_of(int group) const {
    return stacks_where(present, [=](Stack stack) { return stack.group() == group; });
  }
  int pieces_in(StackMask among) const {
    int pieces = 0;
    for (const int i : columns::SetBits(among)) pieces += stacks[i].size();
    return pieces;
  }
  ColumnMask columns_of(StackMask among) const {
    ColumnMask cols = 0;
    for (const int i : columns::SetBits(among)) cols |= stacks[i].cols();
    return cols;
  }
  bool has_special(StackMask among) const {
    return !Board::kPlain && stacks_where(among, [](Stack stack) { return stack.special(); }) != 0;
  }

  /// Puts the stacks in one order, which hash() and includes() rely on.
  DROPFORGE_INLINE void normalise() {
    const std::array<Stack, kMostStacks> unsorted = std::exchange(stacks, {});
    int count = 0;
    for (const int i : columns::SetBits(present)) {
      int at = count++;
      for (; at > 0 && stacks[at - 1].word > unsorted[i].word; --at) stacks[at] = stacks[at - 1];
      stacks[at] = unsorted[i];
    }
    present = columns::low_bits(count);
    restless = restless && count > 0;
  }

  /// Leaves out the columns, so that a position hashes like those that it includes.
  std::uint64_t hash() const {
    std::uint64_t sum = exact;
    for (const int i : columns::SetBits(present))
      sum = sum * 0x9e3779b97f4a7c15 + (stacks[i].word & ~Stack::kColumns);
    return mix_bits(board.hash() + sum);
  }

  /// Whether this position stands for every real one that the other does.
  bool includes(const Floating& other) const {
    unsigned lacks = (present ^ other.present) | (exact ^ other.exact) | (other.restless && !restless);
    for (const int i : columns::SetBits(present)) {
      lacks |= (stacks[i].word ^ other.stacks[i].word) & (other.stacks[i].word | ~unsigned{Stack::kColumns});
    }
    return lacks == 0 && board == other.board;
  }
  bool operator==(const Floating&) const = default;
};

/// A position's floating pieces summed by group, for the bound.
class FloatTotals {
 public:
  unsigned groups = 0;   ///< Those with any piece.
  unsigned split = 0;    ///< Those with more than one stack.
  unsigned special = 0;  ///< Those that may hold a special.

  template <class Board>
  DROPFORGE_INLINE FloatTotals(const Floating<Board>& position, StackMask stacks) {
    for (const int i : columns::SetBits(stacks)) {
      const auto stack = position.stacks[i];
      const unsigned bit = 1U << stack.group();
      split |= groups & bit;
      groups |= bit;
      special |= stack.special() ? bit : 0;
      count_[stack.group()] += stack.size();
      cols_[stack.group()] |= stack.cols();
    }
  }

  int of(int group) const { return count_[group]; }
  ColumnMask columns_of(int group) const { return cols_[group]; }

 private:
  std::array<std::uint8_t, 16> count_{};
  std::array<std::uint16_t, 16> cols_{};
};

/// For the bound of a real board.
struct NoFloats {
  static constexpr unsigned groups = 0;
  static constexpr unsigned split = 0;
  static constexpr unsigned special = 0;
  static constexpr int of(int /*group*/) { return 0; }
  static constexpr ColumnMask columns_of(int /*group*/) { return 0; }
};

/// The pieces of a group: a colour's normals and specials, or the arrows of a direction.
template <class Board>
DROPFORGE_INLINE auto cells_of(const Board& board, int group) {
  if (group < kFloatColours) return board.with_value(board.coloured(), group);
  return board.with_value(board.of_kind(columns::DropKind::arrow), group - kFloatColours);
}

/// The pieces of a group that are grabbed and matched together: all of them, unless specials stand apart.
struct Strain {
  enum Part : std::uint8_t { whole, normals, specials };
  int group;
  Part part = whole;

  template <class Board>
  DROPFORGE_INLINE auto cells(const Board& board) const {
    const auto all = cells_of(board, group);
    if (Board::kPlain || part == whole) return all;
    return all & board.of_kind(part == normals ? columns::DropKind::normal : columns::DropKind::special);
  }
  template <class Board>
  DROPFORGE_INLINE StackMask stacks(const Floating<Board>& position) const {
    const StackMask all = position.stacks_of(group);
    if (Board::kPlain || part == whole) return all;
    return position.stacks_where(all, [this](auto stack) { return stack.special() == (part == specials); });
  }
};

/// Calls `visit(strain)` until it gives true. Specials come first, since their wipe decides what ice thaws
/// into.
template <class Board, class Visit>
DROPFORGE_INLINE bool for_each_strain(const Floating<Board>& position, int group,
                                      const columns::DropRules& rules, Visit&& visit) {
  Strain strain{group, Strain::specials};
  if (Board::kPlain || rules.special_match != columns::SpecialMode::separate ||
      (!strain.cells(position.board).any() && strain.stacks(position) == 0)) {
    strain.part = Strain::whole;
  }
  for (;; strain.part = Strain::normals) {
    if (visit(strain)) return true;
    if (strain.part != Strain::specials) return false;
  }
}

/// The cells where the top of a stack may be: right under the board, or lower by some of the `not_held`.
template <class Board>
DROPFORGE_INLINE auto tops_under(const Floating<Board>& position, StackMask not_held) {
  using Bits = typename Board::Bits;
  Bits tops = position.board.all().lengthened(1) & ~position.board.all();
  for (const int i : columns::SetBits(not_held)) {
    tops |= (tops & Bits::whole_columns(position.stacks[i].cols())).down(position.stacks[i].size());
  }
  return tops;
}

/// The cells where the top of one of the position's stacks may be.
template <class Board>
DROPFORGE_INLINE auto tops_of(const Floating<Board>& position, int stack, int rows) {
  using Bits = typename Board::Bits;
  return tops_under(position, position.present & ~(1U << stack)) &
         Bits::whole_columns(position.stacks[stack].cols()) &
         Bits::repeated(columns::low_bits(rows - position.stacks[stack].size() + 1));
}

/// The cells of stacks of a size with those tops.
template <class Bits>
DROPFORGE_INLINE Bits hanging_from(Bits tops, int size) {
  for (int i = 1; i < size; ++i) tops |= tops.down();
  return tops;
}

/// The tops from which a stack of a size covers one of the cells.
template <class Bits>
DROPFORGE_INLINE Bits tops_covering(Bits cells, int size) {
  for (int i = 1; i < size; ++i) cells |= cells.up();
  return cells;
}

}  // namespace dropforge::puzzle
