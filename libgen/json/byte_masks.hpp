// Marks the bytes that matter to the scanner in 64 bytes of JSON: bit i stands for byte i.
#pragma once

#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace dropforge::pack {

struct ByteMasks {
  static constexpr int kBytes = 64;

  std::uint64_t quotes = 0;
  std::uint64_t brackets = 0;
  std::uint64_t rare = 0;  ///< Backslashes, slashes and line feeds.

  explicit ByteMasks(const char* text) {
    for (int shift = 0; shift < kBytes; shift += sizeof(Lanes)) {
      Lanes bytes;
      std::memcpy(&bytes, text + shift, sizeof bytes);
      const Lanes folded = bytes | 0x20;  // Makes square brackets curly.
      quotes |= bits_of(bytes == '"') << shift;
      brackets |= bits_of((folded == '{') | (folded == '}')) << shift;
      rare |= bits_of((bytes == '\\') | (bytes == '/') | (bytes == '\n')) << shift;
    }
  }

 private:
  /// GCC and Clang compile this to SSE2, NEON or the SIMD of WebAssembly.
  using Lanes = signed char __attribute__((vector_size(16)));

  template <class Matches>
  static std::uint64_t bits_of(Matches matches) {
#ifdef __SSE2__
    return static_cast<std::uint64_t>(_mm_movemask_epi8(reinterpret_cast<__m128i>(matches)));
#elif defined(__wasm_simd128__)
    return wasm_i8x16_bitmask(reinterpret_cast<v128_t>(matches));
#else
    // The product gathers the low bits of a little-endian word's bytes in its top byte.
    std::uint64_t halves[2];
    std::memcpy(halves, &matches, sizeof halves);
    const auto gather = [](std::uint64_t word) {
      return (word & 0x0101010101010101) * 0x0102040810204080 >> 56;
    };
    return gather(halves[0]) | gather(halves[1]) << 8;
#endif
  }
};

/// Bit i of the result is the parity of bits 0 to i: between an opening quote and its closing one, it is set.
constexpr std::uint64_t running_parity(std::uint64_t bits) {
  for (int shift = 1; shift < 64; shift *= 2) bits ^= bits << shift;
  return bits;
}

}  // namespace dropforge::pack
