// Gets the ball to the bottom from any round. It follows hints, and where they fail it goes back a few
// platforms and searches for a way past, with more effort each time, taking turns with the proof that there
// is none. So the cost grows with the tower's height and its hard places, not with their product.
#pragma once

#include "libgen/tower/search/attempt.hpp"

namespace dropforge::tower {

class Pilot {
 public:
  Pilot(const Course& course, Budget& budget);

  /// Gives nothing after a win, or else a platform that no play passes. Throws LimitReached.
  std::optional<int> fly(const Round& from);

  /// The last flight.
  Attempt& attempt() { return attempt_; }
  /// Where hints alone failed in it.
  std::optional<int> hint_failure() const { return hint_failure_; }

 private:
  bool try_leg(std::size_t mark, int goal, int effort);
  std::optional<int> get_past(int floor, const Round& from);

  const Course& course_;
  Budget& budget_;
  Attempt attempt_;
  std::optional<int> hint_failure_;
};

}  // namespace dropforge::tower
