// The plan of a tower: its floors unrolled as they stand at the start, with the ball over their middle.
// Unlike the map it does not depend on a play, so a sector stays in its place while a tower is edited.
#pragma once

#include "libgen/view/drawing/tower_picture.hpp"

namespace dropforge::view {

struct PlanLayout {
  static constexpr double kLeft = 40;
  static constexpr double kStripWidth = 432;
  static constexpr double kTop = 24;
  static constexpr double kRow = 30;

  /// Of an angle of a floor's pattern.
  static double x(const tower::Course& course, int floor, double angle);
};

/// Each floor is a group with `data-floor`, centred on its own y = 0, and each sector has `data-sector`.
Picture draw_plan(const tower::Course& course, Floors floors);

/// A sector's paint.
std::string sector_fill(tower::TowerSector sector, int floor, int floors);

}  // namespace dropforge::view
