// Where on a platform the ball gets through, and where it bounces, for a player with no power smash.
//
// The arcs are of the platform's turn, `rotation + spin * time`. They follow the rule's three samples
// exactly, so a ball wider than a sector may straddle one. A positive slack moves every edge outwards, so
// that the arcs hold every such turn whatever the rounding; a negative one gives arcs that hold no other.
#pragma once

#include "libgen/tower/course.hpp"
#include "libgen/tower/proof/arcs.hpp"

namespace dropforge::tower {

/// Far more than the rounding of an angle in a month of play, and far less than any player can use.
inline constexpr double kSlack = 1e-7;

struct Regions {
  /// In helix a gap; in smash a gap or, diving, safe ground.
  Arcs passing;
  /// In helix safe ground; in smash, with the hold up, anything solid.
  Arcs bouncing;
  /// In smash, the part of `passing` that needs no dive.
  Arcs open;
  /// Where a charge is spent and where it is not, if a gap keeps it.
  Arcs solid;
  Arcs gap;
};

Regions regions_of(const Course& course, int layer, double slack);
/// Its `passing` alone.
Arcs passing_turns(const Course& course, int layer, double slack);

}  // namespace dropforge::tower
