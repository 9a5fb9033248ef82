#include "libgen/tower/proof/regions.hpp"

namespace dropforge::tower {
namespace {

/// The turns that put a point `offset` from the ball's centre over a sector of the mask.
Arcs turns_over(const Course& course, const TowerLayer& layer, SectorMask mask, double offset, double slack) {
  const Sectors& sectors = layer.sectors;
  if (mask == sectors.all()) return Arcs::whole();
  Arcs turns;
  sectors.for_each_block(mask, [&](int first, int length) {
    const double start = -course.through_pattern(offset + course.readings().ball_angle) - layer.phase +
                         course.through_pattern(first * sectors.width());
    const double end = start + course.through_pattern(length * sectors.width());
    turns.add(std::min(start, end) - slack, std::max(start, end) + slack);
  });
  return turns;
}

/// The turns at which all three of the ball's samples are over sectors of the mask.
Arcs wholly_over(const Course& course, const TowerLayer& layer, SectorMask mask, double slack) {
  const double half = course.half_footprint();
  return turns_over(course, layer, mask, -half, slack) & turns_over(course, layer, mask, 0, slack) &
         turns_over(course, layer, mask, half, slack);
}

Arcs partly_over(const Course& course, const TowerLayer& layer, SectorMask mask, double slack) {
  const double half = course.half_footprint();
  Arcs turns = turns_over(course, layer, mask, -half, slack);
  for (const double offset : {0.0, half}) turns |= turns_over(course, layer, mask, offset, slack);
  return turns;
}

/// The ball is over the worst of its three samples, in the order gap, safe, hazard. So it is over one of some
/// kinds only if no sample is worse than they all are, and one sample is among them.
Arcs turns_where(bool (*wanted)(Outcome), bool diving, const Course& course, const TowerLayer& layer,
                 double slack) {
  const SectorKinds kinds = sectors_where(wanted, course.config().preset, /*charged=*/false, diving);
  const SectorMask among = kinds.in(layer.sectors);
  if (kinds.hazard) return partly_over(course, layer, among, slack);
  if (kinds.gap) return wholly_over(course, layer, among, slack);
  return wholly_over(course, layer, among | layer.sectors.gaps, slack) &
         partly_over(course, layer, among, slack);
}

}  // namespace

Arcs passing_turns(const Course& course, int index, double slack) {
  return turns_where(descends, !course.helix(), course, course.layer(index), slack);
}

Regions regions_of(const Course& course, int index, double slack) {
  const TowerLayer& layer = course.layer(index);
  Regions regions{passing_turns(course, index, slack), turns_where(bounces, false, course, layer, slack),
                  course.helix() ? Arcs() : turns_where(descends, false, course, layer, slack)};
  if (course.keeps_charge()) {
    regions.solid = partly_over(course, layer, layer.sectors.all() & ~layer.sectors.gaps, slack);
    regions.gap = wholly_over(course, layer, layer.sectors.gaps, slack);
  }
  return regions;
}

}  // namespace dropforge::tower
