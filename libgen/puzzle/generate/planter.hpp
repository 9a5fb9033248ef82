// Plants a solution in a sketch whose par is too high.
//
// Few paintings of a large board clear in a few throws, and a search that says no gives no hint of how near
// it came. So the sketch and a plan of throws are annealed together, towards the fewest pieces left when the
// plan is played. That only proposes a stage: its par is proved afterwards, like any other's.
#pragma once

#include "libgen/puzzle/generate/sketch.hpp"

namespace dropforge::puzzle {

/// A throw that still means something after the board has changed: refused grabs are passed over.
struct PlannedThrow {
  int lead = 0;               ///< The column that is grabbed first.
  std::uint32_t skipped = 0;  ///< Every other column is tried after it, but for those with a bit here.
  int target = 0;
};
using Plan = std::vector<PlannedThrow>;

/// Goes on from `plan`, or from a random one if that is empty. True if the plan now clears the sketch within
/// the par, with a chain as long as was asked for, and needs each kind to do so.
bool plant_solution(Sketch& sketch, Plan& plan, const StageRequest& request, int most_steps, Random& random);

}  // namespace dropforge::puzzle
