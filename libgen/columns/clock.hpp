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

/// In seconds, and the speeds in rows a second.
struct DropTiming {
  double pop = 0.667;  ///< How long a cleared piece stays before it vanishes.
  double rise_base = 0.2;
  double rise_per_row = 0.05;
  double throw_speed = 75;
  double grab_speed = 75;   ///< For presentation only.
  double push_slide = 0.1;  ///< For presentation only.
  double garbage_line = 0.1;
  double ready = 1.5;
  double clear = 2;

  /// The steps that a piece takes to rise so far.
  constexpr Tick rise_ticks(double rows) const { return ticks_of(rise_base + rise_per_row * rows); }
  bool operator==(const DropTiming&) const = default;
};

inline constexpr DropTiming kMd3Timing{};

}  // namespace dropforge::columns
