#include "libgen/tower/play/referee.hpp"

#include <algorithm>
#include <cmath>

#include "libgen/tower/play/standard.hpp"

namespace dropforge::tower {

RefereedPlay Referee::play_from(const Round& checkpoint, std::span<const Run> replay) {
  const Course course = tower_.course();
  RefereedPlay result;
  const std::function<void(const Contact&)> watch = [&](const Contact& contact) {
    if (course.takes_checkpoint(contact)) result.retries.push_back(course.retry(tower_.round()));
    if (checkpoint.layer == 0) result.keeps_margin = result.keeps_margin && keeps_margin(course, contact);
  };
  const double most = course.turn_per_tick() + 1e-12;
  const auto fast = std::ranges::find_if(
      replay, [&](const Run& run) { return run.steps > 0 && !(std::abs(run.input.rotate) <= most); });
  tower_.retry_from(checkpoint);
  tower_.play({replay.begin(), fast}, watch);
  if (fast != replay.end()) {
    result.too_fast = {length({replay.begin(), fast}), std::min(tower_.round().layer, course.floors() - 1),
                       fast->input.rotate};
    // It is played on all the same, to tell where it ends. DropTower takes a full turn a step at most.
    Replay rest(fast, replay.end());
    for (Run& run : rest) run.input.rotate = std::fmod(run.input.rotate, kTurn);
    tower_.play(rest, watch);
  }
  result.end = tower_.round();
  return result;
}

}  // namespace dropforge::tower
