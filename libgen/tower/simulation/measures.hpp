// The parts of grade(), for a caller that needs only some, or the limit that stopped one.
#pragma once

#include "libgen/tower/grade.hpp"
#include "libgen/tower/play/budget.hpp"

namespace dropforge::tower {

/// Sets bestTime. Throws LimitReached.
void measure_best_time(const Course& course, TowerMetrics& metrics, const Limits& limits = {});
/// Sets winRate and deadliestFloor, from the simulated player. Throws LimitReached.
void measure_win_rate(const Course& course, TowerMetrics& metrics, const Limits& limits = {});
/// Sets the three narrowest-window metrics: of each floor's widest opening for the ball's centre, the least.
void measure_narrowest_window(const Course& course, TowerMetrics& metrics);

/// All of the above. Throws LimitReached.
void measure_grade(const Course& course, TowerMetrics& metrics, const Limits& limits = {});

}  // namespace dropforge::tower
