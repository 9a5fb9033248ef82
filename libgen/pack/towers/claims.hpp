// The checks on what a tower level says about itself: its metrics, its difficulty and its origin.
#pragma once

#include "libgen/pack/result.hpp"
#include "libgen/pack/tower_read.hpp"
#include "libgen/tower/play/budget.hpp"

namespace dropforge::pack {

/// The metrics that follow from the tower alone, and the idle rule.
void check_tower_measures(const TowerRecord& record, const tower::Course& course, Result& result);

/// Whether a claimed time is that many ticks, to a thousandth of a second.
bool is_time(double claimed, tower::Ticks ticks);

/// The metrics of --grade that the level has. The tower must be winnable.
void check_tower_grade(const TowerRecord& record, const tower::Course& course, const Origin& origin,
                       const tower::Limits& limits, Result& result);

/// Generates the level again from its parameters, and compares.
void check_tower_reproduces(const TowerRecord& record, const Origin& origin, Result& result);

}  // namespace dropforge::pack
