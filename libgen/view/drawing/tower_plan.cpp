#include "libgen/view/drawing/tower_plan.hpp"

#include <algorithm>

namespace dropforge::view {
namespace {

using namespace tower;

constexpr double kLeft = PlanLayout::kLeft;
constexpr double kRight = kLeft + PlanLayout::kStripWidth;
constexpr double kSpinWidth = 44;

void draw_strip(Picture& plan, const Course& course, int floor) {
  const TowerLayer& layer = course.layer(floor);
  plan.add(R"(<rect class="band" y="-15" width="{}" height="30" rx="6" fill="transparent"/>)", plan.width);
  plan.add(R"(<text x="{}" y="5" text-anchor="end">{}</text>)", kLeft - 6, floor);
  for (int sector = 0; sector < layer.sectors.count; ++sector) {
    const double from = PlanLayout::x(course, floor, sector * layer.sectors.width());
    const double to = from + PlanLayout::kStripWidth / layer.sectors.count;
    std::string path;
    const auto box = [&](double left, double right) {
      if (right - left > 0.1) path += fmt::format("M{0} -11H{1}v22H{0}z", tenth(left), tenth(right));
    };
    box(from, std::min(to, kRight));
    box(kLeft, to - PlanLayout::kStripWidth);
    plan.add(R"(<path data-sector="{}" d="{}" fill="{}" stroke="#323b68"/>)", sector, path,
             sector_fill(layer.sectors[sector], floor, course.floors()));
  }
  if (layer.spin == 0) return;
  const bool moves_right = course.through_pattern(layer.spin) < 0;
  plan.add(R"(<text x="{}" y="5" font-size="12">{}{:.2g}</text>)", kRight + 4, moves_right ? "→" : "←",
           std::abs(layer.spin));
}

}  // namespace

double PlanLayout::x(const Course& course, int floor, double angle) {
  return kLeft + wrap(angle - course.angle(floor, 0, 0) + kHalfTurn) / kTurn * kStripWidth;
}

std::string sector_fill(TowerSector sector, int floor, int floors) {
  return sector == TowerSector::safe     ? floor_colour(floor, floors, 0.85)
         : sector == TowerSector::hazard ? "url(#flat-hazard)"
                                         : "#0b0e1e";
}

Picture draw_plan(const Course& course, Floors floors) {
  Picture plan(kRight + kSpinWidth, PlanLayout::kTop + (floors.end - floors.first) * PlanLayout::kRow);
  plan.add(R"svg(<use href="#ball" color="{}" transform="translate({} 12)scale(8)"/>)svg", kHighlight,
           (kLeft + kRight) / 2);
  for (int floor = floors.first; floor < floors.end; ++floor) {
    plan.add(R"svg(<g data-floor="{}" transform="translate(0 {})" font-size="14" fill="{}">)svg", floor,
             PlanLayout::kTop + (floor - floors.first + 0.5) * PlanLayout::kRow, kFaintInk);
    draw_strip(plan, course, floor);
    plan.add("</g>\n");
  }
  return plan;
}

}  // namespace dropforge::view
