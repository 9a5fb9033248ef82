// Plays a recorded replay and notes what a verifier needs to know about it.
#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "libgen/tower/course.hpp"

namespace dropforge::tower {

struct Playback {
  struct FastTurn {
    Ticks step = 0;
    int floor = 0;
    double rotate = 0;
  };

  Round end;
  /// The round that a retry gives, for each checkpoint taken.
  std::vector<Round> retries;
  /// The first step that turns faster than turnSpeed, even after the round's end or in smash.
  std::optional<FastTurn> too_fast;
};

inline Playback play_back(const Course& course, std::span<const Run> replay) {
  Playback result{course.start()};
  Round& round = result.end;
  const double most = course.turn_per_tick() + 1e-12;
  Ticks step = 0;
  for (const Run& run : replay) {
    if (!result.too_fast && run.steps > 0 && !(std::abs(run.input.rotate) <= most)) {
      result.too_fast = {step, std::min(round.layer, course.floors() - 1), run.input.rotate};
    }
    course.play(round, run, [&](const Contact& contact) {
      if (course.takes_checkpoint(contact)) result.retries.push_back(course.retry(round));
    });
    step += run.steps;
  }
  return result;
}

}  // namespace dropforge::tower
