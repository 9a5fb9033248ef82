// What a check of one level is told, for either game.
#pragma once

#include <algorithm>
#include <cstddef>

namespace dropforge::pack {

struct CheckOptions {
  double seconds = 60;
  /// This check's share of the process's memory.
  std::size_t memory_bytes = std::size_t{1} << 30;
  /// Generate the level again from its parameters, and compare.
  bool reproduce = false;
  /// Whether anyone will read Result::fields, and the headline of a pass. If not, a check may skip them.
  bool describe = true;

  /// With the memory that is left beside something of that size.
  CheckOptions less(std::size_t held_bytes) const {
    CheckOptions left = *this;
    left.memory_bytes -= std::min(held_bytes, memory_bytes / 8 * 7);
    return left;
  }
};

}  // namespace dropforge::pack
