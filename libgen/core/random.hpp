// A random generator and distributions of our own: the standard library's distributions differ between
// implementations, and a seed must give the same bytes everywhere.
//
// C++ leaves the order of a call's arguments and of most operands open, so draw once a statement.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace dropforge {

/// Scrambles 64 bits one to one (the SplitMix64 finaliser).
constexpr std::uint64_t mix_bits(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// SplitMix64. Its whole state is one word, so that a snapshot can hold it.
struct Random {
  std::uint64_t state = 0;

  Random() = default;
  /// Different streams of one seed are unrelated.
  explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state(mix_bits(mix_bits(seed) + stream)) {}

  constexpr std::uint64_t next() { return mix_bits(state += 0x9e3779b97f4a7c15); }

  /// From 0 to count - 1. The bias is under count / 2^32.
  constexpr int below(int count) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
  }
  /// From low to high, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  /// From 0 up to, but not including, 1.
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  constexpr double uniform(double low, double high) { return low + (high - low) * unit(); }
  constexpr bool chance(double probability) { return unit() < probability; }

  template <class Range>
  constexpr const auto& pick(const Range& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  template <class Range>
  constexpr void shuffle(Range&& items) {
    for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

  bool operator==(const Random&) const = default;
};

}  // namespace dropforge
