// Picks levels along a rising curve of difficulty, and as unlike their neighbours as that allows.
//
// The levels, easiest first, are cut into as many runs as are to be picked. The cuts lie evenly on a scale
// that is half rank and half difficulty: by rank alone a crowd of easy levels would fill the campaign, and by
// difficulty alone a few freaks would stretch it. From each run comes the level whose traits have been seen
// least, and least lately.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace dropforge::pack {

struct CurvePoint {
  double difficulty = 0;
  /// Hashes of what makes levels feel alike, the weightiest first.
  std::array<std::uint64_t, 3> traits{};
};

/// `points` are in rising difficulty, and no fewer than `count`. Gives rising indices.
std::vector<std::size_t> pick_along_curve(std::span<const CurvePoint> points, std::size_t count);

}  // namespace dropforge::pack
