// How hard a tower is. Each measure depends on the config alone, so a verifier can compute it again.
// Those that give false or nothing have met a limit, or a tower that cannot be won.
#pragma once

#include <optional>

#include "libgen/tower/budget.hpp"
#include "libgen/tower/metrics.hpp"

namespace dropforge::tower {

/// The fastest win. In helix it is exact over all play within turnSpeed. In smash it is exact over the
/// hint's own play and one-press play (search.hpp).  On an unwinnable tower it may run to its limits.
std::optional<Ticks> best_ticks(const Course& course, const Limits& limits = {});

/// Sets bestTime. Throws LimitReached.
void measure_best_time(const Course& course, TowerMetrics& metrics, const Limits& limits = {});
/// Sets winRate and deadliestFloor, from the simulated player. Throws LimitReached.
void measure_win_rate(const Course& course, TowerMetrics& metrics, const Limits& limits = {});
/// Sets the three narrowest-window metrics: of each floor's widest opening for the ball's centre, the least.
void measure_narrowest_window(const Course& course, TowerMetrics& metrics);

/// All of the above. Throws LimitReached.
void measure_grade(const Course& course, TowerMetrics& metrics, const Limits& limits = {});
/// The same, with false for a limit.
bool grade(const Course& course, TowerMetrics& metrics, const Limits& limits = {});

}  // namespace dropforge::tower
