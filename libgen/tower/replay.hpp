// A player's input, tick by tick, kept as runs of equal steps.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace dropforge::tower {

using Ticks = std::int64_t;

inline constexpr int kTicksPerSecond = 120;
inline constexpr double kTick = 1.0 / kTicksPerSecond;
/// The longest play that is read or searched for: over nine days, or 80 s on each of 10,000 floors.
inline constexpr Ticks kMaxReplaySteps = 100'000'000;

constexpr double seconds(Ticks ticks) { return static_cast<double>(ticks) / kTicksPerSecond; }

/// What the player does before one tick.
struct Input {
  double rotate = 0;
  bool hold = false;

  bool operator==(const Input&) const = default;
};

struct Run {
  Ticks steps = 0;
  Input input;

  bool operator==(const Run&) const = default;
};

using Replay = std::vector<Run>;

inline Ticks length(std::span<const Run> replay) {
  Ticks steps = 0;
  for (const Run& run : replay) steps += run.steps;
  return steps;
}

/// Keeps the first `steps` steps.
inline void truncate(Replay& replay, Ticks steps) {
  auto run = replay.begin();
  for (; run != replay.end() && steps > 0; steps -= run++->steps) run->steps = std::min(run->steps, steps);
  replay.erase(run, replay.end());
}

/// Adds a run, lengthening the last one if it has the same input.
inline void append(Replay& replay, const Run& run) {
  if (!replay.empty() && replay.back().input == run.input) {
    replay.back().steps += run.steps;
  } else if (run.steps > 0) {
    replay.push_back(run);
  }
}

}  // namespace dropforge::tower
