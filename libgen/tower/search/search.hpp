// Searches for winning play. A search may miss a win, so finding none proves nothing; what it finds is
// played through the rules before anyone relies on it.
//
// A bounce leaves the ball in a state that depends only on the platform, the tick and the rotation, so both
// searches go from bounce to bounce.
#pragma once

#include <optional>

#include "libgen/tower/course.hpp"
#include "libgen/tower/play/budget.hpp"
#include "libgen/tower/search/won_bounces.hpp"

namespace dropforge::tower {

/// A stretch of play to find: from a live round to a bounce on `goal` or below, or past platform `end` - 1.
struct Leg {
  Round from;
  int goal = 0;
  int end = 0;
  /// Each step up doubles the time for which the search will wait on a platform.
  int effort = 0;
  /// If given, the leg may also end at one of these.
  const WonBounces* won = nullptr;
};

std::optional<Replay> search_helix(const Course& course, const Leg& leg, Budget& budget);
std::optional<Replay> search_smash(const Course& course, const Leg& leg, Budget& budget);
/// For smash, by seeded random play.
std::optional<Replay> search_by_chance(const Course& course, const Leg& leg, Budget& budget);

/// The fewest ticks that win, if that is at most `bound`. It covers all play within turnSpeed that keeps
/// kSlack from the edges.
std::optional<Ticks> fastest_helix(const Course& course, Ticks bound, Budget& budget);
/// The same over one-press play: between two bounces the hold goes down at most once, at any tick, and
/// comes up only on a tick at which the dive would meet a platform.
std::optional<Ticks> fastest_smash(const Course& course, Ticks bound, Budget& budget);

/// Turns a helix round towards `rotation` over `ticks`, within turnSpeed, and plays those ticks. The last
/// step makes up for rounding, so the rotation is nearly always met to the last bit.
void steer(const Course& course, Round& round, double rotation, Ticks ticks, Replay& replay);

/// No ball that is at or above this platform at a contact passes the last one in fewer ticks.
inline Ticks least_ticks_below(const Course& course, int layer) {
  const TowerPhysics& physics = course.physics();
  const double top = std::max(physics.max_fall_speed, course.helix() ? 0 : physics.dive_speed);
  const double ticks = (course.rest(layer) - course.rest(course.floors() - 1)) / (top * kTick);
  return static_cast<Ticks>(std::clamp(ticks * (1 - 1e-6) - 1, 0.0, static_cast<double>(kMaxReplaySteps)));
}

}  // namespace dropforge::tower
