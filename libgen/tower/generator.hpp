// Seeded towers, each certified before it is given out: hints win it with a margin at every contact, win
// again from each checkpoint on the way, its replay wins at 60 frames a second too, and idle play bounces but
// does not get far.
#pragma once

#include <cstdint>

#include "libgen/tower/metrics.hpp"
#include "libgen/tower/options.hpp"
#include "libgen/tower/replay.hpp"

namespace dropforge::tower {

/// Packs record this. It rises whenever the same parameters would give another level, replay or grade.
inline constexpr int kGeneratorVersion = 3;
inline constexpr int kMaxAttempts = 80;

struct TowerLevel {
  std::uint32_t seed = 0;
  Difficulty difficulty = Difficulty::medium;
  TowerConfig config;
  TowerParameters parameters;
  Replay replay;
  TowerMetrics metrics;

  bool operator==(const TowerLevel&) const = default;
};

/// Thrown when valid options give no tower for a seed.
class NoTower : public Error {
 public:
  using Error::Error;
};

/// Throws, naming the options in conflict, if no seed could give a tower with these parameters.
void check_feasible(const TowerParameters& parameters);

/// Throws Error if options are out of range or in conflict, and NoTower after kMaxAttempts layouts.
TowerLevel generate_drop_tower(const TowerOptions& options = {}, const TowerReadings& readings = {});

}  // namespace dropforge::tower
