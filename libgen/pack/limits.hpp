// Limits on any file of levels. Each is far above what a game ships, and bounds the cost of a refusal.
#pragma once

#include <cstddef>

namespace dropforge::pack {

/// Of one level, or of all that a pack holds outside its levels. A tower of 10,000 layers is 10 MiB,
/// indented.
inline constexpr std::size_t kMaxValueBytes = std::size_t{64} << 20;
/// The reader keeps 24 bytes for each. This many towers take 12 GB.
inline constexpr std::size_t kMaxLevelsInFile = 2'000'000;

}  // namespace dropforge::pack
