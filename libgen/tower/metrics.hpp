// The measurements that describe a level: those of the API page, and the grade that we add.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "libgen/tower/course.hpp"
#include "libgen/tower/options.hpp"

namespace dropforge::tower {

/// Every field is optional, since a level from a file may claim any part of them. Floors count from 0.
struct TowerMetrics {
  std::optional<std::string> family;
  std::optional<int> floors;
  std::optional<int> hazard_sectors;
  std::optional<int> gap_sectors;
  std::optional<int> rotation_changes;
  std::optional<double> duration;
  std::optional<int> idle_cleared;
  std::optional<std::string> structure;

  std::optional<double> best_time;
  std::optional<double> win_rate;
  /// Absent if the simulated player never dies.
  std::optional<int> deadliest_floor;
  /// In radians. These three are absent if no floor has an opening with an edge.
  std::optional<double> narrowest_window;
  /// Absent too if the opening stands still under the ball.
  std::optional<double> narrowest_window_seconds;
  std::optional<int> narrowest_floor;

  bool operator==(const TowerMetrics&) const = default;
};

void for_each_field(auto&& visit, Is<TowerMetrics> auto&... metrics) {
  visit(Field{"family"}, metrics.family...);
  visit(Field{"floors"}, metrics.floors...);
  visit(Field{"hazardSectors"}, metrics.hazard_sectors...);
  visit(Field{"gapSectors"}, metrics.gap_sectors...);
  visit(Field{"rotationChanges"}, metrics.rotation_changes...);
  visit(Field{"duration"}, metrics.duration...);
  visit(Field{"idleCleared"}, metrics.idle_cleared...);
  visit(Field{"structure"}, metrics.structure...);
  visit(Field{"bestTime"}, metrics.best_time...);
  visit(Field{"winRate"}, metrics.win_rate...);
  visit(Field{"deadliestFloor"}, metrics.deadliest_floor...);
  visit(Field{"narrowestWindow"}, metrics.narrowest_window...);
  visit(Field{"narrowestWindowSeconds"}, metrics.narrowest_window_seconds...);
  visit(Field{"narrowestFloor"}, metrics.narrowest_floor...);
}

/// The metrics that follow from the tower alone: floors, the counts of sectors and turns, and idleCleared.
TowerMetrics measure(const Course& course);

/// Platforms whose phase differs from the one above by more than `threshold`, the shorter way round.
int count_rotation_changes(const TowerConfig& config, double threshold = 0.1);

/// Platforms that a player passes in `idleSeconds` without turning, holding throughout in smash.
int idle_cleared(const Course& course);

/// Medium and harder levels may give idle play at most 65% of their floors.
constexpr bool idle_rule_holds(Difficulty difficulty, int idle_cleared, int floors) {
  return difficulty == Difficulty::easy || idle_cleared * 100 <= floors * 65;
}

/// JSON with [shape, radius, spacing, spin direction, sectors, hazard mask, gap mask, phase] for each
/// platform, all whole numbers, with lengths and angles in hundredths.
std::string structure_of(const TowerConfig& config);

/// A hash of the whole config, for finding duplicates.
std::uint64_t fingerprint(const TowerConfig& config);

}  // namespace dropforge::tower
