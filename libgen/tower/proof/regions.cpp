#include "libgen/tower/proof/regions.hpp"

namespace dropforge::tower {
namespace {

/// The turns that put a point `offset` from the ball's centre over a sector of the mask.
Arcs turns_over(const TowerLayer& layer, SectorMask mask, double offset, double slack) {
  const Sectors& sectors = layer.sectors;
  if (mask == sectors.all()) return Arcs::whole();
  Arcs turns;
  sectors.for_each_block(mask, [&](int first, int length) {
    const double start = offset - layer.phase - first * sectors.width();
    turns.add(start - length * sectors.width() - slack, start + slack);
  });
  return turns;
}

}  // namespace

Regions regions_of(const Course& course, int index, double slack) {
  const TowerLayer& layer = course.layer(index);
  const double half = course.half_footprint();
  const auto wholly_over = [&](SectorMask mask) {
    return turns_over(layer, mask, -half, slack) & turns_over(layer, mask, 0, slack) &
           turns_over(layer, mask, half, slack);
  };
  const auto partly_over = [&](SectorMask mask) {
    Arcs turns;
    for (const double offset : {-half, 0.0, half}) turns |= turns_over(layer, mask, offset, slack);
    return turns;
  };
  const Sectors& sectors = layer.sectors;
  const SectorMask harmless = sectors.all() & ~sectors.hazards;
  if (course.helix()) {
    return {wholly_over(sectors.gaps), wholly_over(harmless) & partly_over(harmless & ~sectors.gaps), {}};
  }
  return {wholly_over(harmless), partly_over(sectors.all() & ~sectors.gaps), wholly_over(sectors.gaps)};
}

}  // namespace dropforge::tower
