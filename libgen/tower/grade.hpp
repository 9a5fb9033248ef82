// How hard a tower is. Each measure depends on the config alone, so a verifier can compute it again.
// Those that give false or nothing have met a limit, or a tower that cannot be won.
#pragma once

#include <optional>

#include "libgen/tower/limits.hpp"
#include "libgen/tower/metrics.hpp"

namespace dropforge::tower {

/// The fastest win. In helix it is exact over all play within turnSpeed. In smash it is exact over the
/// hint's own play and one-press play (search.hpp).  On an unwinnable tower it may run to its limits.
std::optional<Ticks> best_ticks(const Course& course, const Limits& limits = {});

/// Sets bestTime, winRate, deadliestFloor and the three narrowest-window metrics.
bool grade(const Course& course, TowerMetrics& metrics, const Limits& limits = {});

}  // namespace dropforge::tower
