// Reads towers from JSON, through the field lists of libgen/tower. Errors give the JSON path.
#pragma once

#include <cstdint>
#include <optional>

#include "libgen/pack/level_file.hpp"
#include "libgen/pack/readings.hpp"
#include "libgen/tower/metrics.hpp"
#include "libgen/tower/options.hpp"
#include "libgen/tower/replay.hpp"

namespace dropforge::pack {

/// A TowerLevel or a bare TowerConfig as a file has it. The config is valid; all else is only claimed.
struct TowerRecord {
  tower::TowerConfig config;
  std::optional<std::uint32_t> seed;
  std::optional<tower::Difficulty> difficulty;
  std::optional<tower::TowerOptions> parameters;
  /// From `replay`, or if there is none, from the per-step `solution`.
  std::optional<tower::Replay> replay;
  /// The `solution` of a level that also has a different `replay`.
  std::optional<tower::Replay> second_replay;
  tower::TowerMetrics metrics;
  /// What the file alone states. The config has those in force.
  tower::TowerReadings recorded_readings = {};
  bool is_mended = false;
};

/// The level must be of a tower kind. `given` is what the user states.
TowerRecord read_tower(const Level& level, const StatedReadings& given = {});

tower::TowerConfig read_tower_config(const Json& json);
/// Each option is within its own range; resolve() checks them against each other.
tower::TowerOptions read_tower_options(const Json& json, OtherKeys others = OtherKeys::allowed);
/// Runs of [steps, rotate, hold], with at most kMaxReplaySteps steps in all.
tower::Replay read_tower_replay(const Json& json);

}  // namespace dropforge::pack
