// Proves that no play passes some platform.
//
// It follows, from the top down, a superset of everything that play can do: the flights that leave each
// platform, each with its streak, its possible turns as arcs, its possible ticks as a range, and a fastest
// and a slowest ball that enclose the real one. Every step only adds possibilities, so a platform that no
// flight leaves is one that no play passes. The converse does not hold, and nothing here ever claims a win.
//
// A ball may bounce for ever, so after `precision` bounces on a platform the rest are taken together with
// their time forgotten, and grown until they stop growing. Time matters only where the spin changes from
// one platform to the next: a flight without one may then arrive at any turn. At high precisions such a
// flight is split by the time within the spins' common period, which keeps those turns in step.
#pragma once

#include <optional>

#include "libgen/tower/course.hpp"
#include "libgen/tower/play/budget.hpp"

namespace dropforge::tower {

struct ProofRequest {
  Round from;
  /// The platforms before this one are examined.
  int end = 0;
  /// Higher values keep more flights apart, and prove more at a higher cost.
  int precision = 0;
  /// Covers turns of any speed, not only those within turnSpeed.
  bool any_turn_speed = false;
  /// Covers only play that keeps each contact this far from an edge that would change its outcome.
  double margin = 0;
};

/// A platform that no play passes, or nothing if none was proved so.
std::optional<int> find_blocked_floor(const Course& course, const ProofRequest& request, Budget& budget);

}  // namespace dropforge::tower
