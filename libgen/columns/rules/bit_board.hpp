// A board as bit planes. A cell's piece is a binary code spread over the planes:
//
//   plane 0        the cell holds a piece
//   value planes   its colour, an arrow's direction, or a bomb's count
//   kind planes    its DropKind; a plain board, which holds normals alone, has none
//
// Empty cells are zero in every plane, so equal boards have equal bits.
#pragma once

#include "libgen/columns/board.hpp"
#include "libgen/columns/rules/cell_bits.hpp"

namespace dropforge::columns {

/// Bit c stands for colour c.
using ColourMask = std::uint32_t;

template <class BitsType, int ValuePlanes, bool Plain>
struct BitBoard {
  using Bits = BitsType;
  static constexpr bool kPlain = Plain;
  static constexpr int kValuePlanes = ValuePlanes;
  static constexpr int kKindPlanes = Plain ? 0 : 3;
  static constexpr int kPlanes = 1 + kValuePlanes + kKindPlanes;

  std::array<Bits, kPlanes> planes;

  static constexpr unsigned value_of(Piece piece) {
    if (has_colour(piece.kind)) return piece.colour;
    return piece.kind == DropKind::arrow ? static_cast<unsigned>(piece.dir) : piece.count;
  }
  /// Bit p is the piece's bit in plane p.
  static constexpr unsigned code_of(Piece piece) {
    return 1U | value_of(piece) << 1 | static_cast<unsigned>(piece.kind) << (1 + kValuePlanes);
  }

  static bool can_hold(const Board& board, int rows, const Column& hand = {}) {
    const auto has_codes = [](const Column& pieces) {
      return std::ranges::all_of(pieces, [](Piece piece) {
        return value_of(piece) >> kValuePlanes == 0 && (!Plain || piece.kind == DropKind::normal);
      });
    };
    return std::ssize(board) <= Bits::kCols && rows <= Bits::kRows && has_codes(hand) &&
           std::ranges::all_of(board, has_codes);
  }

  static BitBoard from(const Board& board) {
    BitBoard bits;
    for (int col = 0; col < std::ssize(board); ++col) {
      std::array<unsigned, kPlanes> lanes{};
      for (int row = 0; row < std::ssize(board[col]); ++row) {
        for (int p = 0; p < kPlanes; ++p) lanes[p] |= ((code_of(board[col][row]) >> p) & 1U) << row;
      }
      for (int p = 0; p < kPlanes; ++p) bits.planes[p] |= Bits::in_column(col, lanes[p]);
    }
    return bits;
  }

  Piece piece_at(int col, int row) const {
    unsigned code = 0;
    for (int p = 1; p < kPlanes; ++p) code |= static_cast<unsigned>(planes[p].has(col, row)) << (p - 1);
    const auto kind = static_cast<DropKind>(code >> kValuePlanes);
    const int value = static_cast<int>(code & low_bits(kValuePlanes));
    if (kind == DropKind::arrow) return Piece::arrow(static_cast<ArrowDir>(value));
    if (kind == DropKind::bomb) return Piece::bomb(value);
    return Piece::of(kind, has_colour(kind) ? value : kNoColour);
  }

  DROPFORGE_INLINE Bits all() const { return planes[0]; }
  DROPFORGE_INLINE bool empty() const { return !all().any(); }
  DROPFORGE_INLINE int height(int col) const { return std::popcount(all().column(col)); }
  DROPFORGE_INLINE Bits bottoms() const { return all() & ~all().up(); }

  DROPFORGE_INLINE Bits of_kind(DropKind kind) const {
    if constexpr (Plain) return kind == DropKind::normal ? all() : Bits{};
    return with_code<1 + kValuePlanes, kKindPlanes>(all(), static_cast<unsigned>(kind));
  }
  /// Normals and specials: the pieces that match by colour.
  DROPFORGE_INLINE Bits coloured() const {
    static_assert(static_cast<int>(DropKind::normal) == 0 && static_cast<int>(DropKind::special) == 1);
    if constexpr (Plain) return all();
    return with_code<2 + kValuePlanes, Plain ? 0 : 2>(all(), 0);
  }
  DROPFORGE_INLINE Bits with_value(Bits cells, unsigned value) const {
    return with_code<1, kValuePlanes>(cells, value);
  }
  /// The colour, direction or count of one of the cells.
  DROPFORGE_INLINE int value_at(Bits cell) const {
    int value = 0;
    for (int p = 0; p < kValuePlanes; ++p) value |= static_cast<int>((planes[1 + p] & cell).any()) << p;
    return value;
  }
  /// The colours of the cells, which must all have one.
  DROPFORGE_INLINE ColourMask colours_in(Bits cells) const {
    ColourMask colours = 0;
    while (cells.any()) {
      const int colour = value_at(cells.first());
      colours |= ColourMask{1} << colour;
      cells &= ~with_value(cells, colour);
    }
    return colours;
  }
  /// The cells with the same value as the cell below.
  DROPFORGE_INLINE Bits same_value_below() const {
    Bits differs;
    for (int p = 1; p <= kValuePlanes; ++p) differs |= planes[p] ^ planes[p].up();
    return ~differs;
  }

  DROPFORGE_INLINE void erase(Bits cells) {
    for (Bits& plane : planes) plane &= ~cells;
  }
  /// The cells must be empty.
  DROPFORGE_INLINE void fill(Bits cells, Piece piece) {
    const unsigned code = code_of(piece);
    for (int p = 0; p < kPlanes; ++p) planes[p] |= cells & kEveryCellIf[(code >> p) & 1U];
  }
  /// Keeps the value.
  DROPFORGE_INLINE void make_normal(Bits cells) {
    for (int p = 1 + kValuePlanes; p < kPlanes; ++p) planes[p] &= ~cells;
  }
  DROPFORGE_INLINE void decrement(Bits cells) {
    for (int p = 1; p <= kValuePlanes; ++p) {
      planes[p] ^= cells;
      cells &= planes[p];
    }
  }

  std::uint64_t hash() const {
    std::uint64_t sum = 0;
    std::uint64_t salt = 0x243f6a8885a308d3;
    for (const Bits& plane : planes) {
      const auto words = plane.words();
      for (std::size_t i = 0; i < words.size(); i += 2) {
        salt = salt * 0x9e3779b97f4a7c15 + 1;
        sum += mixed(words[i] ^ salt, words[i + 1] ^ std::rotl(salt, 29));
      }
    }
    return sum;
  }

  DROPFORGE_INLINE friend bool operator==(const BitBoard& a, const BitBoard& b) {
    Bits differs;
    for (int p = 0; p < kPlanes; ++p) differs |= a.planes[p] ^ b.planes[p];
    return !differs.any();
  }

 private:
  /// A table, since a branch on a colour's bits is mispredicted half the time.
  static constexpr std::array<Bits, 2> kEveryCellIf = {Bits{}, Bits::everything()};

  DROPFORGE_INLINE static std::uint64_t mixed(std::uint64_t a, std::uint64_t b) {
#ifdef __wasm__  // It has no instruction for the high half of a product.
    const std::uint64_t folded = (a ^ a >> 32) * 0xbf58476d1ce4e5b9 + b;
    return (folded ^ folded >> 32) * 0x94d049bb133111eb;
#else
    const auto product = static_cast<__uint128_t>(a) * b;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
#endif
  }

  template <int First, int Count>
  DROPFORGE_INLINE Bits with_code(Bits cells, unsigned code) const {
    for (int p = 0; p < Count; ++p) cells &= planes[First + p] ^ kEveryCellIf[(~code >> p) & 1U];
    return cells;
  }
};

using NarrowPlainBoard = BitBoard<Bits8x16, 3, true>;
using WidePlainBoard = BitBoard<Bits16x16, 3, true>;
using NarrowBoard = BitBoard<Bits8x16, 4, false>;
using WideBoard = BitBoard<Bits16x16, 4, false>;
/// Holds any board within the limits.
using LargestBoard = BitBoard<Bits32x32, 8, false>;

/// Calls `use` with the board in the smallest layout that holds it and the hand, and has planes for every
/// kind.
template <class Use>
auto with_mixed_board(const Board& board, int rows, Use&& use, const Column& hand = {}) {
  if (NarrowBoard::can_hold(board, rows, hand)) return use(NarrowBoard::from(board));
  if (WideBoard::can_hold(board, rows, hand)) return use(WideBoard::from(board));
  return use(LargestBoard::from(board));
}

/// As with_mixed_board, with faster layouts for boards of normals alone.
template <class Use>
auto with_bit_board(const Board& board, int rows, Use&& use, const Column& hand = {}) {
  if (NarrowPlainBoard::can_hold(board, rows, hand)) return use(NarrowPlainBoard::from(board));
  if (WidePlainBoard::can_hold(board, rows, hand)) return use(WidePlainBoard::from(board));
  return with_mixed_board(board, rows, use, hand);
}

}  // namespace dropforge::columns
