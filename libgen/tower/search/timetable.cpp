#include "libgen/tower/search/timetable.hpp"

#include <algorithm>

namespace dropforge::tower {

void Timetable::extend(Ticks first, Ticks end) {
  if (first_ == end_) first_ = end_ = first;
  while (first < first_) fill_word(first_ -= 64);
  for (; end_ < end; end_ += 64) fill_word(end_);
}

void Timetable::fill_word(Ticks start) {
  constexpr int kStride = 8;
  const Sectors& sectors = course_->layer(layer_).sectors;
  const auto angle = [&](int bit) { return course_->angle(layer_, seconds(start + bit), 0); };
  const double half = course_->half_footprint() + 1e-6;
  TickSet::Word hazards = 0;
  TickSet::Word gaps = 0;
  const auto mark = [&](TowerSector under, TickSet::Word bits) {
    if (under == TowerSector::hazard) hazards |= bits;
    if (under == TowerSector::gap) gaps |= bits;
  };
  for (int first = 0; first < 64; first += kStride) {
    // Where the ball sweeps over one kind of sector only, one look serves several ticks.
    const double from = angle(first);
    const double to = angle(first + kStride - 1);
    const SectorMask swept = sectors.touched(std::min(from, to) - half, std::max(from, to) + half);
    const auto all_or_none = [&](SectorMask kind) { return (swept & kind) == 0 || (swept & ~kind) == 0; };
    if (all_or_none(sectors.hazards) && all_or_none(sectors.gaps)) {
      mark(sectors[std::countr_zero(swept)], ((TickSet::Word{1} << kStride) - 1) << first);
      continue;
    }
    for (int bit = first; bit < first + kStride; ++bit) {
      mark(course_->sector(layer_, angle(bit)), TickSet::Word{1} << bit);
    }
  }
  hazards_.add_word(start, hazards);
  gaps_.add_word(start, gaps);
}

}  // namespace dropforge::tower
