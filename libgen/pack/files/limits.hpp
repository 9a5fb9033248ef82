// Limits on any file of levels. Each is far above what a game ships, and bounds the cost of a refusal.
#pragma once

#include <cstddef>
#include <cstdint>

namespace dropforge::pack {

/// The reader keeps 40 bytes for each level. Every generated level is longer than 100, so no real pack is
/// refused.
constexpr std::uint64_t max_levels_in_file(std::uint64_t file_bytes) { return 1'000'000 + file_bytes / 100; }

/// A pack lists this many failed seeds, which keeps it readable. Its summary counts them all.
inline constexpr std::uint64_t kMaxListedFailures = 100'000;

}  // namespace dropforge::pack
