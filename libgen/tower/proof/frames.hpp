// The angle that a proof follows from platform to platform: `rotation + rate * time`.
//
// In helix the rate is the platform's own spin. In smash nothing but time turns the platforms, so those
// whose spins are multiples of one rate keep step for ever, and share that rate for the proof to see it.
#pragma once

#include <optional>
#include <vector>

#include "libgen/tower/course.hpp"
#include "libgen/tower/proof/arcs.hpp"

namespace dropforge::tower {

struct Frame {
  double rate = 0;
  /// The platform's turn is this many times the frame's angle.
  int multiple = 1;

  /// The frame's angles at which the platform has one of these turns.
  Arcs angles_of(Arcs turns) const;
};

/// The frames of the platforms from `first` up to, but not including, `end`.
std::vector<Frame> frames_of(const Course& course, int first, int end);

/// The time after which some helix platforms all stand to each other as they did before.
struct Period {
  double ticks = 0;
  int end = 0;  ///< The first platform that is not among them.
};

/// For the platforms from `first` on, as far as none laps the one above more than `most_laps` times in a
/// period. Nothing unless the spin changes twice, since a single change relates no two angles.
std::optional<Period> period_from(const Course& course, int first, int end, int most_laps);

}  // namespace dropforge::tower
