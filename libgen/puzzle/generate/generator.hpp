// Makes a stage of an exact par from a seed. docs/stages.md tells how.
//
// An attempt paints a silhouette, plants a solution if the par is too high, and then changes the painting a
// tile at a time, keeping each change that takes it no further from the request. Every choice follows from
// facts about the board, such as its par, and none from how the search found them. The search's node count
// only decides when to give up.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "libgen/core/deadline.hpp"
#include "libgen/puzzle/generate/stage_request.hpp"
#include "libgen/puzzle/measure/metrics.hpp"

namespace dropforge::puzzle {

/// Rises whenever a seed's stage changes.
inline constexpr int kGeneratorVersion = 3;

struct GeneratedStage {
  std::string name;
  Puzzle puzzle;
  Solution
      solution;  ///< It has the metrics' longest chain and quiet throws, and clears under any timing reading.
  StageMetrics metrics;
  std::string_view figure;  ///< The noun of its name.
};

struct Generation {
  std::optional<GeneratedStage> stage;
  std::string failure;       ///< If there is no stage: how near the seed came.
  bool came_near = true;     ///< Otherwise it stayed throws short of the par, and so will other seeds.
  bool was_stopped = false;  ///< By the deadline.
};

/// A stage never depends on the clock: once the deadline has passed, there is none.
Generation generate_stage(const StageRequest& request, std::uint32_t seed,
                          const Deadline& deadline = Deadline());

}  // namespace dropforge::puzzle
