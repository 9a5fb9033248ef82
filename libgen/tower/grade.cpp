#include "libgen/tower/grade.hpp"

#include <cmath>

#include "libgen/tower/play/hint.hpp"
#include "libgen/tower/proof/regions.hpp"
#include "libgen/tower/search/search.hpp"
#include "libgen/tower/simulation/measures.hpp"
#include "libgen/tower/simulation/simulation.hpp"

namespace dropforge::tower {

namespace {

Ticks fastest_win(const Course& course, const Limits& limits) {
  Budget budget(limits);
  const auto fastest = course.helix() ? fastest_helix : fastest_smash;
  const Round hinted = play_hints(course, course.start());
  if (course.solved(hinted)) return fastest(course, hinted.ticks - 1, budget).value_or(hinted.ticks);
  for (Ticks slack = 512; slack < kMaxReplaySteps; slack *= 4) {
    if (const auto ticks = fastest(course, least_ticks_below(course, 0) + slack, budget)) return *ticks;
  }
  throw LimitReached{"no win was found that is shorter than the longest replay"};
}

}  // namespace

std::optional<Ticks> best_ticks(const Course& course, const Limits& limits) {
  std::optional<Ticks> ticks;
  limit_met_by([&] { ticks = fastest_win(course, limits); });
  return ticks;
}

void measure_best_time(const Course& course, TowerMetrics& metrics, const Limits& limits) {
  metrics.best_time = round_to_thousandth(seconds(fastest_win(course, limits)));
}

void measure_win_rate(const Course& course, TowerMetrics& metrics, const Limits& limits) {
  Budget budget(limits);
  const Simulation simulation = simulate(course, budget);
  metrics.win_rate = static_cast<double>(simulation.wins) / kSimulatedRounds;
  metrics.deadliest_floor = simulation.deadliest_floor;
}

void measure_narrowest_window(const Course& course, TowerMetrics& metrics) {
  for (int floor = 0; floor < course.floors(); ++floor) {
    const Arcs passing = passing_turns(course, floor, -kSlack);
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

void measure_grade(const Course& course, TowerMetrics& metrics, const Limits& limits) {
  measure_narrowest_window(course, metrics);
  measure_win_rate(course, metrics, limits);
  measure_best_time(course, metrics, limits);
}

bool grade(const Course& course, TowerMetrics& metrics, const Limits& limits) {
  return limit_met_by([&] { measure_grade(course, metrics, limits); }) == nullptr;
}

}  // namespace dropforge::tower
