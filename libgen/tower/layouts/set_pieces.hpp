// The plan of a varied tower: a run of set pieces, each a few floors that play in their own way. It says what
// each floor asks of the player. varied.cpp then turns the floor so that it asks just that.
#pragma once

#include <vector>

#include "libgen/tower/layouts/layout.hpp"

namespace dropforge::tower {

struct FloorPlan {
  double spacing = 1;  ///< From the floor above, as a share of the usual.
  double swell = 0;    ///< Added to its radius, so that a set piece can be seen coming.
  double spin = 0;
  int hazards = 0;
  int shape = 0;  ///< Steps on from the tower's own.

  /// Helix: from where the ball comes down to the edge of the gap, either way; 0 puts the gap in line. Smash:
  /// how far the floor is turned against the one above.
  double turn = 0;
  int gap_width = 0;
  int second_gap_width = 0;  ///< Further off, the other way.
  bool is_solid = false;     ///< Only a power smash gets through.
  int blocks = 1;            ///< Smash: the hazards are in this many.
  bool is_uneven = false;    ///< Smash: they leave one wide window and one narrow.
};

/// The set piece that comes most often. Seeds give every theme with every outline.
inline constexpr int kThemes = 4;
constexpr int theme_of(std::uint32_t seed) { return static_cast<int>(seed / 36 % kThemes); }
/// The outline of a varied tower of either preset. In smash it is the family.
constexpr int outline_of(std::uint32_t seed) { return static_cast<int>(family_of(Preset::smash, seed)); }

std::vector<FloorPlan> plan_floors(const TowerParameters& parameters, Random& random);

}  // namespace dropforge::tower
