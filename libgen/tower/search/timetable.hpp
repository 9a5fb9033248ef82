// What lies under the ball on one smash platform at each tick, as bits, worked out as far as it is asked for.
#pragma once

#include "libgen/tower/course.hpp"
#include "libgen/tower/search/tick_set.hpp"

namespace dropforge::tower {

class Timetable {
 public:
  Timetable(const Course& course, int layer) : course_(&course), layer_(layer) {}

  /// Makes the ticks from `first` up to, but not including, `end` known.
  void cover(Ticks first, Ticks end) {
    if (first < first_ || end > end_) extend(first, end);
  }
  bool is_never_over(SectorKinds kinds) const { return !kinds.safe && !kinds.hazard && gaps_.empty(); }
  /// A bit for each tick from this one on: whether the ball would be over one of the kinds.
  [[gnu::always_inline]] TickSet::Word word_over(SectorKinds kinds, Ticks tick) const {
    const TickSet::Word unlike_safe = (kinds.gap != kinds.safe ? gaps_.word_at(tick) : 0) |
                                      (kinds.hazard != kinds.safe ? hazards_.word_at(tick) : 0);
    return kinds.safe ? ~unlike_safe : unlike_safe;
  }

 private:
  void extend(Ticks first, Ticks end);
  void fill_word(Ticks start);

  const Course* course_;
  int layer_;
  Ticks first_ = 0;
  Ticks end_ = 0;
  TickSet hazards_;
  TickSet gaps_;
};

}  // namespace dropforge::tower
