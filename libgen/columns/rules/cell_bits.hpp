// A set of cells in 128-bit vectors: one lane a column, bit 0 at the ceiling.
//
//            lane 0   lane 1   ...
//   bit 0    (0, 0)   (1, 0)        a shift within the lanes moves cells between rows;
//   bit 1    (0, 1)   (1, 1)        a shift of whole lanes moves them between columns
//
// The compiler's vector types become SSE on x86-64, NEON on ARM64 and SIMD in WebAssembly.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#if defined(__SSE4_1__)
#include <smmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

// Each inlined copy gets the sanitizers' checks, which makes the search five times as slow to compile.
#if __has_feature(address_sanitizer)
#define DROPFORGE_INLINE inline
#else
#define DROPFORGE_INLINE [[gnu::always_inline]] inline
#endif

namespace dropforge::columns {

/// Bit x stands for column x.
using ColumnMask = std::uint32_t;

template <class LaneType, int Parts>
class CellBits {
 public:
  using Lane = LaneType;
  static constexpr int kRows = 8 * sizeof(Lane);
  static constexpr int kLanes = 16 / sizeof(Lane);
  static constexpr int kCols = kLanes * Parts;

  static constexpr CellBits everything() {
    CellBits bits;
    for (Vector& part : bits.parts_) part = ~Vector{};
    return bits;
  }

  /// The same rows in every column.
  DROPFORGE_INLINE static CellBits repeated(unsigned rows) {
    return make([&](int) { return in_every_lane(rows); });
  }

  /// Every cell of the given columns.
  DROPFORGE_INLINE static CellBits whole_columns(ColumnMask columns) {
    return make([&](int i) {
      const Vector chosen = in_every_lane(columns >> (i * kLanes)) & lane_bits();
      return as_vector(chosen == lane_bits());
    });
  }

  DROPFORGE_INLINE static CellBits in_column(int col, unsigned rows) {
    return repeated(rows) & whole_columns(ColumnMask{1} << col);
  }

  DROPFORGE_INLINE unsigned column(int col) const { return parts_[col / kLanes][col % kLanes]; }
  DROPFORGE_INLINE bool has(int col, int row) const { return ((column(col) >> row) & 1U) != 0; }

  DROPFORGE_INLINE bool any() const {
    Vector merged = parts_[0];
    for (int i = 1; i < Parts; ++i) merged |= parts_[i];
#if defined(__SSE4_1__)
    return _mm_testz_si128(std::bit_cast<__m128i>(merged), std::bit_cast<__m128i>(merged)) == 0;
#elif defined(__wasm_simd128__)
    return wasm_v128_any_true(std::bit_cast<v128_t>(merged));
#else
    const auto halves = std::bit_cast<Words>(merged);
    return (halves[0] | halves[1]) != 0;
#endif
  }

  DROPFORGE_INLINE int count() const {
    int cells = 0;
    for (const std::uint64_t word : words()) cells += std::popcount(word);
    return cells;
  }

  /// The columns that hold a cell.
  DROPFORGE_INLINE ColumnMask columns() const {
    ColumnMask held = 0;
    for (int i = 0; i < Parts; ++i) held |= lanes_with_bits(parts_[i]) << (i * kLanes);
    return held;
  }

  DROPFORGE_INLINE std::array<std::uint64_t, 2 * Parts> words() const {
    return std::bit_cast<std::array<std::uint64_t, 2 * Parts>>(parts_);
  }

  DROPFORGE_INLINE CellBits up(int rows = 1) const {
    return make([&](int i) { return parts_[i] >> rows; });
  }
  DROPFORGE_INLINE CellBits down(int rows = 1) const {
    return make([&](int i) { return parts_[i] << rows; });
  }
  DROPFORGE_INLINE CellBits left() const {
    return make([&](int i) { return lanes_from<1>(parts_[i], i + 1 < Parts ? parts_[i + 1] : Vector{}); });
  }
  DROPFORGE_INLINE CellBits right() const {
    return make([&](int i) { return lanes_from<kLanes - 1>(i > 0 ? parts_[i - 1] : Vector{}, parts_[i]); });
  }
  /// The cells that share a side with one of these.
  DROPFORGE_INLINE CellBits neighbours() const { return up() | down() | left() | right(); }

  /// For cells that hang from the ceiling: those, and `rows` more in each column.
  DROPFORGE_INLINE CellBits lengthened(int rows) const {
    return rows < kRows ? ~(~*this).down(rows) : everything();
  }
  /// In each column, all but the top cell.
  DROPFORGE_INLINE CellBits without_top() const { return *this & minus_one(); }
  /// In each column, the rows above the top cell: every row, in a column that has none.
  DROPFORGE_INLINE CellBits above_top() const { return minus_one() & ~*this; }
  /// In each column, the top cell and every row below it.
  DROPFORGE_INLINE CellBits from_top_down() const { return ~above_top(); }
  /// In each column, the bottom cell and every row above it.
  DROPFORGE_INLINE CellBits from_bottom_up() const {
    CellBits filled = *this;
    for (int rows = 1; rows < kRows; rows *= 2) filled |= filled.up(rows);
    return filled;
  }
  /// The top cell of the leftmost column that has one.
  DROPFORGE_INLINE CellBits first() const {
    const ColumnMask held = columns();
    return (*this ^ without_top()) & whole_columns(held & (0 - held));
  }

  /// Each lane as a number, not a set: how many cells its column holds.
  DROPFORGE_INLINE CellBits column_counts() const {
    return make([&](int i) {
      Vector sums = parts_[i];
      for (int width = 1; width < kRows; width *= 2) {
        const auto fields = static_cast<Lane>(static_cast<Lane>(~0U) / ((1U << width) + 1));
        sums = (sums & fields) + ((sums >> width) & fields);
      }
      return sums;
    });
  }
  /// Adds the lanes as numbers.
  DROPFORGE_INLINE CellBits plus(CellBits other) const {
    return make([&](int i) { return parts_[i] + other.parts_[i]; });
  }
  /// The columns whose lane, as a number, is greater than the other's.
  DROPFORGE_INLINE ColumnMask columns_over(CellBits other) const {
    return make([&](int i) { return as_vector(parts_[i] > other.parts_[i]); }).columns();
  }

  DROPFORGE_INLINE friend CellBits operator&(CellBits a, CellBits b) {
    return make([&](int i) { return a.parts_[i] & b.parts_[i]; });
  }
  DROPFORGE_INLINE friend CellBits operator|(CellBits a, CellBits b) {
    return make([&](int i) { return a.parts_[i] | b.parts_[i]; });
  }
  DROPFORGE_INLINE friend CellBits operator^(CellBits a, CellBits b) {
    return make([&](int i) { return a.parts_[i] ^ b.parts_[i]; });
  }
  DROPFORGE_INLINE CellBits operator~() const {
    return make([&](int i) { return ~parts_[i]; });
  }
  DROPFORGE_INLINE CellBits& operator&=(CellBits other) { return *this = *this & other; }
  DROPFORGE_INLINE CellBits& operator|=(CellBits other) { return *this = *this | other; }
  DROPFORGE_INLINE CellBits& operator^=(CellBits other) { return *this = *this ^ other; }
  DROPFORGE_INLINE friend bool operator==(CellBits a, CellBits b) { return !(a ^ b).any(); }

 private:
  using Vector [[gnu::vector_size(16)]] = Lane;
  using Words = std::array<std::uint64_t, 2>;

  template <class PartAt>
  DROPFORGE_INLINE static CellBits make(PartAt part_at) {
    CellBits bits;
    for (int i = 0; i < Parts; ++i) bits.parts_[i] = part_at(i);
    return bits;
  }

  DROPFORGE_INLINE static Vector in_every_lane(unsigned bits) {
    const auto lane = static_cast<Lane>(bits);
    return Vector{} + lane;
  }

  template <class Comparison>
  DROPFORGE_INLINE static Vector as_vector(Comparison lanes) {
    return std::bit_cast<Vector>(lanes);
  }

  DROPFORGE_INLINE CellBits minus_one() const {
    return make([&](int i) { return parts_[i] - 1; });
  }

  DROPFORGE_INLINE static Vector lane_bits() {
    if constexpr (kLanes == 8) {
      return Vector{1, 2, 4, 8, 16, 32, 64, 128};
    } else {
      return Vector{1, 2, 4, 8};
    }
  }

  /// The lanes of `a` and then `b`, starting at lane N.
  template <int N>
  DROPFORGE_INLINE static Vector lanes_from(Vector a, Vector b) {
    if constexpr (kLanes == 8) {
      return __builtin_shufflevector(a, b, N, N + 1, N + 2, N + 3, N + 4, N + 5, N + 6, N + 7);
    } else {
      return __builtin_shufflevector(a, b, N, N + 1, N + 2, N + 3);
    }
  }

  DROPFORGE_INLINE static ColumnMask lanes_with_bits(Vector part) {
    const Vector vacant = as_vector(part == 0);
#if defined(__SSE4_1__)
    if constexpr (kLanes == 8) {
      return _mm_movemask_epi8(_mm_packs_epi16(std::bit_cast<__m128i>(vacant), __m128i{})) ^ 0xff;
    }
#elif defined(__wasm_simd128__)
    const auto lanes = std::bit_cast<v128_t>(vacant);
    return kLanes == 8 ? wasm_i16x8_bitmask(lanes) ^ 0xff : wasm_i32x4_bitmask(lanes) ^ 0xf;
#endif
    const auto halves = std::bit_cast<Words>(~vacant & lane_bits());
    std::uint64_t folded = halves[0] | halves[1];
    folded |= folded >> 32;
    return static_cast<ColumnMask>(folded | folded >> 16) & 0xff;
  }

  Vector parts_[Parts]{};
};

using Bits8x16 = CellBits<std::uint16_t, 1>;
using Bits16x16 = CellBits<std::uint16_t, 2>;
using Bits32x32 = CellBits<std::uint32_t, 8>;

/// The cells of `within` that are joined to `seeds` side to side, and the seeds.
template <class Bits>
DROPFORGE_INLINE Bits flood(Bits seeds, Bits within) {
  for (;;) {
    const Bits grown = seeds | (seeds.neighbours() & within);
    if (grown == seeds) return seeds;
    seeds = grown;
  }
}

/// The cells of `within` that are in one vertical run with a seed, and the seeds.
template <class Bits>
DROPFORGE_INLINE Bits runs_through(Bits seeds, Bits within) {
  for (;;) {
    const Bits grown = seeds | ((seeds.up() | seeds.down()) & within);
    if (grown == seeds) return seeds;
    seeds = grown;
  }
}

/// The cells that lie in a vertical run of `length` or more.
template <class Bits>
DROPFORGE_INLINE Bits long_runs(Bits cells, int length) {
  if (length == 3) [[likely]] {
    const Bits middles = cells & cells.up() & cells.down();
    return middles | middles.up() | middles.down();
  }
  for (int i = 1; i < length; ++i) cells &= cells.up();
  for (int i = 1; i < length; ++i) cells |= cells.down();
  return cells;
}

/// Takes the `gone` cells out of every plane and moves those below them up.
template <class Bits, std::size_t Planes>
DROPFORGE_INLINE void close_up(std::array<Bits, Planes>& planes, Bits gone) {
  while (gone.any()) {
    const Bits above = gone.above_top();
    for (Bits& plane : planes) plane = (plane & above) | (plane.up() & ~above);
    gone = gone.without_top().up();
  }
}

/// The places of a mask's set bits, lowest first, for a range-based for.
class SetBits {
 public:
  explicit constexpr SetBits(unsigned mask) : mask_(mask) {}
  constexpr SetBits begin() const { return *this; }
  static constexpr SetBits end() { return SetBits(0); }
  constexpr int operator*() const { return std::countr_zero(mask_); }
  constexpr void operator++() { mask_ &= mask_ - 1; }
  constexpr bool operator==(const SetBits&) const = default;

 private:
  unsigned mask_;
};

/// The lowest `count` bits, for a count of 0 to 32.
constexpr unsigned low_bits(int count) { return static_cast<unsigned>((std::uint64_t{1} << count) - 1); }

}  // namespace dropforge::columns
