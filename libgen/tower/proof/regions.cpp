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

}  // namespace

Regions regions_of(const Course& course, int index, double slack) {
  const TowerLayer& layer = course.layer(index);
  const double half = course.half_footprint();
  const auto wholly_over = [&](SectorMask mask) {
    return turns_over(course, layer, mask, -half, slack) & turns_over(course, layer, mask, 0, slack) &
           turns_over(course, layer, mask, half, slack);
  };
  const auto partly_over = [&](SectorMask mask) {
    Arcs turns;
    for (const double offset : {-half, 0.0, half}) turns |= turns_over(course, layer, mask, offset, slack);
    return turns;
  };
  const Sectors& sectors = layer.sectors;
  // The ball is over the worst of its three samples, in the order gap, safe, hazard. So it is over one of
  // some kinds only if no sample is worse than they all are, and one sample is among them.
  const auto where = [&](bool (*wanted)(Outcome), bool diving) {
    const SectorKinds kinds = sectors_where(wanted, course.config().preset, /*charged=*/false, diving);
    const SectorMask among = kinds.in(sectors);
    if (kinds.hazard) return partly_over(among);
    return kinds.gap ? wholly_over(among) : wholly_over(among | sectors.gaps) & partly_over(among);
  };
  const bool can_dive = !course.helix();
  Regions regions{where(descends, can_dive), where(bounces, false),
                  can_dive ? where(descends, false) : Arcs()};
  if (course.keeps_charge()) {
    regions.solid = partly_over(sectors.all() & ~sectors.gaps);
    regions.gap = wholly_over(sectors.gaps);
  }
  return regions;
}

}  // namespace dropforge::tower
