#include "libgen/tower/simulation/simulation.hpp"

#include <algorithm>
#include <vector>

#include "libgen/tower/simulation/player.hpp"

namespace dropforge::tower {

Simulation simulate(const Course& course, Budget& budget) {
  std::vector<int> endings(course.floors() + 1);
  (course.helix() ? player::play_helix : player::play_smash)(course, budget, endings);
  const auto deadliest = std::max_element(endings.begin(), endings.end() - 1);
  Simulation result{endings.back()};
  if (*deadliest > 0) result.deadliest_floor = static_cast<int>(deadliest - endings.begin());
  return result;
}

}  // namespace dropforge::tower
