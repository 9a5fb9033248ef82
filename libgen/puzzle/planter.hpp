// Plants a solution in a sketch whose par is too high.
//
// Few paintings of a large board clear in a few throws, and a search that says no gives no hint of how near
// it came. So the sketch and a plan of throws are annealed together, towards the fewest pieces left when the
// plan is played. That only proposes a stage: its par is proved afterwards, like any other's.
#pragma once

#include "libgen/puzzle/sketch.hpp"

namespace dropforge::puzzle {

/// True if the sketch now clears within the par, with a chain as long as was asked for.
bool plant_solution(Sketch& sketch, const StageRequest& request, int most_steps, Random& random);

}  // namespace dropforge::puzzle
