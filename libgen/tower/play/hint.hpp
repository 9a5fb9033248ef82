// The demonstration controller. It plans a flight at a time, as runs, so that following it costs little
// more than the ticks themselves. DropTower::hint() hands out the same plans step by step.
#pragma once

#include <optional>

#include "libgen/tower/course.hpp"

namespace dropforge::tower {

/// How far, in radians, a generated replay keeps each contact from an edge that would change its outcome.
inline constexpr double kMargin = 0.02;

/// The slowest turn under the quickest bounce needs 314 flights to go half way round.
inline constexpr int kMaxPlansPerFloor = 1000;

/// Helix: turn towards the nearest gap that will be under the ball when it lands. Smash: hold unless a
/// hazard is under the ball now, or will be by the time it lands. The round must be live.
Plan plan_hint(const Course& course, const Round& round);

/// A gap as the ball's centre sees it.
struct Opening {
  /// The direction through the pattern, as 1 or -1.
  double way = 0;
  /// How far until the whole ball is over the gap; negative if it already is.
  double distance = 0;
  /// From there to the middle of the gap.
  double room = 0;
};

/// Unbroken sectors of a platform that are wider than the ball.
struct Stretch {
  double middle = 0;
  /// How far the ball's centre may be from the middle.
  double room = 0;
};

/// The mask must not be the whole ring.
template <class Visit>
void for_each_stretch(const Course& course, int layer, SectorMask mask, Visit&& visit) {
  const Sectors& sectors = course.layer(layer).sectors;
  const double width = sectors.width();
  sectors.for_each_block(mask, [&](int first, int length) {
    const double room = length * width / 2 - course.half_footprint();
    if (room > 0) visit(Stretch{(first + length / 2.0) * width, room});
  });
}

/// Calls `visit` for each gap that is wider than the ball, with a function from an angle to its Opening.
template <class Visit>
void for_each_gap(const Course& course, int layer, Visit&& visit) {
  const Sectors& sectors = course.layer(layer).sectors;
  if (sectors.gaps == sectors.all()) return visit([](double) { return Opening{1, -kHalfTurn, kHalfTurn}; });
  for_each_stretch(course, layer, sectors.gaps, [&](const Stretch gap) {
    visit([=](double angle) {
      const double offset = shorter_way(gap.middle - angle);
      return Opening{std::copysign(1.0, offset), std::abs(offset) - gap.room, gap.room};
    });
  });
}

/// The nearest gap that is wider than the ball, from an angle of a platform's pattern.
std::optional<Opening> nearest_gap(const Course& course, int layer, double angle);

/// The ticks from `time` until a dive keeps `clearance` from every hazard of the platform below: 0 for at
/// once, and nothing for never.
std::optional<Ticks> wait_before_dive(const Course& course, const Round& round, double time,
                                      double clearance);

/// Plays hints until the ball has passed the platform below it. False if the round is lost, or if the
/// controller is stuck there. Calls on_run(run) with what was played.
template <class OnRun, class OnContact>
bool hint_through_floor(const Course& course, Round& round, OnRun&& on_run, OnContact&& on_contact) {
  const int floor = round.layer;
  for (int plans = 0; plans < kMaxPlansPerFloor && round.ticks < kMaxReplaySteps; ++plans) {
    const Plan plan = plan_hint(course, round);
    if (plan.hopeless && round.ball.vy > 0) return false;
    if (plan.landing) {
      Ticks ticks = 0;
      for (const Run& run : plan.runs) {
        course.turn(round, run.input.rotate, run.steps);
        ticks += run.steps;
        if (run.steps > 0) on_run(run);
      }
      round.ball = *plan.landing;
      course.end_fall(round, ticks, false, on_contact);
      if (round.lost || round.layer != floor) return !round.lost;
      continue;
    }
    for (const Run& run : plan.runs) {
      for (Ticks left = run.steps; left > 0;) {
        const Ticks played = course.advance(round, {left, run.input}, on_contact);
        on_run(Run{played, run.input});
        if (round.lost || round.layer != floor) return !round.lost;
        left -= played;
      }
    }
  }
  return false;
}

/// Plays hints until the round is won or lost, or the controller is stuck.
Round play_hints(const Course& course, Round round);

}  // namespace dropforge::tower
