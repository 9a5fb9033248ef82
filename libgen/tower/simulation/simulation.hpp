// A simulated player, for comparing towers. It reacts late, misjudges time and misses its aim by seeded
// random amounts. Its numbers are our own guesses and have not been calibrated on people.
//
// It plays through the real rules, never retries a checkpoint, and uses the same seeds for every tower, so
// its results depend on the config alone.
#pragma once

#include <optional>

#include "libgen/tower/course.hpp"
#include "libgen/tower/play/budget.hpp"

namespace dropforge::tower {

inline constexpr int kSimulatedRounds = 200;

struct Simulation {
  int wins = 0;
  /// Where most rounds were lost or given up, the highest of equals.
  std::optional<int> deadliest_floor;
};

/// Throws LimitReached.
Simulation simulate(const Course& course, Budget& budget);

}  // namespace dropforge::tower
