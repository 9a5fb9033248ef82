// Angles in radians. Everything here is built from the operations that IEEE 754 fixes to the last bit,
// so no result depends on the C library.
#pragma once

#include <cmath>
#include <numbers>

namespace dropforge::tower {

inline constexpr double kHalfTurn = std::numbers::pi;
inline constexpr double kTurn = 2 * std::numbers::pi;

/// The nearest multiple of 0.001, which prints short and reads back exactly.
inline double round_to_thousandth(double x) { return std::floor(x * 1000 + 0.5) / 1000; }

/// From 0 to a full turn. Rounding can give the full turn itself for a tiny negative angle.
inline double wrap(double angle) { return angle - kTurn * std::floor(angle / kTurn); }

/// The same direction, from minus to plus half a turn.
inline double shorter_way(double angle) { return angle - kTurn * std::floor(angle * (1 / kTurn) + 0.5); }

/// asin(x) for x up to 0.4, the widest ball on the tightest track, to within one unit in the last place.
inline double arcsine(double x) {
  double tail = 0;
  for (int k = 22; k >= 1; --k) {
    const double ratio = (2.0 * k - 1) * (2.0 * k - 1) / (2.0 * k * (2.0 * k + 1));
    tail = (ratio * x * x) * (1 + tail);
  }
  return x + x * tail;
}

}  // namespace dropforge::tower
