#include "libgen/tower/grade.hpp"

#include <cmath>

#include "libgen/tower/hint.hpp"
#include "libgen/tower/regions.hpp"
#include "libgen/tower/search.hpp"
#include "libgen/tower/simulation.hpp"

namespace dropforge::tower {

std::optional<Ticks> best_ticks(const Course& course, const Limits& limits) {
  Budget budget(limits);
  const auto fastest = course.helix() ? fastest_helix : fastest_smash;
  try {
    const Round hinted = play_hints(course, course.start());
    if (course.solved(hinted)) return fastest(course, hinted.ticks - 1, budget).value_or(hinted.ticks);
    for (Ticks slack = 512; slack < kMaxReplaySteps; slack *= 4) {
      if (const auto ticks = fastest(course, least_ticks_below(course, 0) + slack, budget)) return ticks;
    }
  } catch (const LimitReached&) {
    return std::nullopt;
  }
  return std::nullopt;
}

bool measure_best_time(const Course& course, TowerMetrics& metrics, const Limits& limits) {
  const std::optional<Ticks> ticks = best_ticks(course, limits);
  if (ticks) metrics.best_time = round_to_thousandth(seconds(*ticks));
  return ticks.has_value();
}

bool measure_win_rate(const Course& course, TowerMetrics& metrics, const Limits& limits) {
  Budget budget(limits);
  try {
    const Simulation simulation = simulate(course, budget);
    metrics.win_rate = static_cast<double>(simulation.wins) / kSimulatedRounds;
    metrics.deadliest_floor = simulation.deadliest_floor;
    return true;
  } catch (const LimitReached&) {
    return false;
  }
}

void measure_narrowest_window(const Course& course, TowerMetrics& metrics) {
  for (int floor = 0; floor < course.floors(); ++floor) {
    const Arcs passing = regions_of(course, floor, -kSlack).passing;
    if (passing.empty() || passing.is_whole()) continue;
    const double window = round_to_thousandth(passing.widest().width());
    if (metrics.narrowest_window && *metrics.narrowest_window <= window) continue;
    const double speed = course.helix() ? course.physics().turn_speed : std::abs(course.layer(floor).spin);
    metrics.narrowest_window = window;
    metrics.narrowest_floor = floor;
    metrics.narrowest_window_seconds.reset();
    if (speed > 1e-9) metrics.narrowest_window_seconds = round_to_thousandth(window / speed);
  }
}

bool grade(const Course& course, TowerMetrics& metrics, const Limits& limits) {
  measure_narrowest_window(course, metrics);
  const bool simulated = measure_win_rate(course, metrics, limits);
  return measure_best_time(course, metrics, limits) && simulated;
}

}  // namespace dropforge::tower
