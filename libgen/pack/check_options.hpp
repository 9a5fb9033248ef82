// What a check of one level is told, for either game.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace dropforge::pack {

inline constexpr double kMostSeconds = 1e9;
inline constexpr int kMostMegabytes = 1 << 24;

struct CheckOptions {
  double seconds = 60;
  /// This check's share of the process's memory.
  std::size_t memory_bytes = std::size_t{1} << 30;
  /// Generate the level again from its parameters, and compare.
  bool reproduce = false;
  /// Whether anyone will read Result::fields, and the headline of a pass. If not, a check may skip them.
  bool describe = true;

  /// It takes three quarters of the address space at most, which under WebAssembly is 3 GiB.
  void set_megabytes(std::uint64_t megabytes) {
    memory_bytes = static_cast<std::size_t>(std::min<std::uint64_t>(megabytes << 20, SIZE_MAX / 4 * 3));
  }

  /// With the memory that is left beside something of that size.
  CheckOptions less(std::size_t held_bytes) const {
    CheckOptions left = *this;
    left.memory_bytes -= std::min(held_bytes, memory_bytes / 8 * 7);
    return left;
  }
};

}  // namespace dropforge::pack
