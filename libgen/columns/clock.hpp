// Game time is a whole number of 120 Hz steps, so that no rounding builds up however long a game runs.
#pragma once

#include <algorithm>
#include <cstdint>

namespace dropforge::columns {

using Tick = std::int64_t;

inline constexpr int kTicksPerSecond = 120;
/// DROP_STEP.
inline constexpr double kDropStep = 1.0 / kTicksPerSecond;
/// Some 290 years, which stands for any longer or infinite duration.
inline constexpr Tick kLongestWait = Tick{1} << 40;

/// The nearest whole number of steps, and at least one: whatever an input starts ends in a later step.
constexpr Tick ticks_of(double seconds) {
  return static_cast<Tick>(
      std::clamp(seconds * kTicksPerSecond + 0.5, 1.0, static_cast<double>(kLongestWait)));
}

constexpr double seconds_of(Tick ticks) { return static_cast<double>(ticks) / kTicksPerSecond; }

}  // namespace dropforge::columns
