#include <algorithm>
#include <cmath>

#include "libgen/view/drawing/tower_picture.hpp"

namespace dropforge::view {
namespace {

using namespace tower;

constexpr double kWidth = 280;
constexpr double kReach = 122;  // Of the widest platform.
constexpr double kTilt = 0.3;
constexpr double kWidestSpacing = 140;
/// A tighter tower is stretched to this mean spacing, or only its rims would show.
constexpr double kLeastMeanSpacing = 23;
constexpr int kSideCopies = 7;

int corners_of(Shape shape) { return shape == Shape::square ? 4 : shape == Shape::hexagon ? 6 : 0; }

/// A platform's edge in world units. The rules ignore shape, so a polygon is made wide enough for the track.
struct Outline {
  Outline(const TowerLayer& layer, const TowerPhysics& physics)
      : corners(corners_of(layer.shape)), nearest(layer.radius), farthest(layer.radius) {
    if (corners == 0) return;
    const double flatness = std::cos(kHalfTurn / corners);
    nearest = std::max(layer.radius * std::sqrt(flatness), physics.track_radius + physics.ball_radius);
    farthest = nearest / flatness;
  }

  double radius_at(double angle) const {
    if (corners == 0) return nearest;
    const double side = kTurn / corners;
    return nearest / std::cos(angle - side * (std::floor(angle / side) + 0.5));
  }

  int corners;
  double nearest;
  double farthest;
};

class ScenePainter {
 public:
  ScenePainter(const ShownTower& tower, Floors floors, std::string_view id)
      : tower_(tower), course_(tower.config), floors_(floors), id_(id) {
    double farthest = 0;
    for (int floor = floors.first; floor < floors.end; ++floor) {
      farthest = std::max(farthest, outline(floor).farthest);
    }
    unit_ = kReach / farthest;
    pole_ = tenth(0.3 * physics().track_radius * unit_);
    const int last = course_.floors() - 1;
    const double mean_spacing = (course_.layer(0).y - course_.layer(last).y) / std::max(1, last);
    const double rise = last > 0 ? std::max(unit_, kLeastMeanSpacing / mean_spacing) : unit_;
    drop_ = std::min((physics().start_height - physics().ball_radius) * rise, kWidestSpacing / 2);
    tops_.push_back(0);
    for (int floor = 1; floor <= last; ++floor) {
      const double spacing =
          std::min((course_.layer(floor - 1).y - course_.layer(floor).y) * rise, kWidestSpacing);
      tops_.push_back(tops_.back() + spacing);
      thickness_ = std::min(thickness_, std::max(2.0, 0.55 * spacing));
    }
    const double shift = std::max(drop_, kReach * kTilt) + pole_ * kTilt + 10 - tops_[floors.first];
    for (double& top : tops_) top += shift;
  }

  TowerScene paint() {
    const double base = tops_[floors_.end - 1] + 22;
    picture_ = {kWidth, base + kReach * kTilt + 12};
    picture_.add(R"svg(<g transform="translate({} 0)">)svg", kWidth / 2);
    if (floors_.end == course_.floors()) draw_base(base);
    draw_pole(tops_[floors_.end - 1], base);
    for (int floor = floors_.end - 1; floor >= floors_.first; --floor) {
      draw_floor(floor);
      draw_pole(floor > floors_.first ? tops_[floor - 1] : pole_top(), tops_[floor]);
    }
    picture_.add(R"(<ellipse cy="{}" rx="{}" ry="{}" fill="#c5cdea"/>)", tenth(pole_top()), pole_,
                 tenth(pole_ * kTilt));
    if (tower_.failed_floor) mark_failure(*tower_.failed_floor);

    const double radius = std::max(8.5, physics().ball_radius * unit_);
    std::vector<double> rests = tops_;
    for (double& rest : rests) rest += physics().track_radius * unit_ * kTilt - radius;
    const double start = rests.front() - drop_;
    if (floors_.first == 0) {
      picture_.add(
          R"svg(<g class="ball" transform="translate(0 {})" color="{}"><use href="#ball" transform="scale({})"/></g>)svg",
          tenth(start), kHighlight, tenth(radius));
    }
    picture_.add("</g>");
    return {std::move(picture_), Elevation(course_, std::move(rests), start)};
  }

 private:
  const TowerPhysics& physics() const { return course_.physics(); }
  Outline outline(int floor) const { return {course_.layer(floor), physics()}; }
  double pole_top() const { return pole_ * kTilt + 6; }

  /// Angle 0 is at the front, and angles rise to the right there, as on the map.
  static std::string point(double radius, double angle) {
    return fmt::format("{} {}", tenth(radius * std::sin(angle)), tenth(radius * std::cos(angle)));
  }

  /// The part of a ring between two angles. Arcs go in halves, since SVG cannot draw a whole turn as one.
  std::string wedge(const Outline& edge, double from, double to) const {
    const auto rim = [&](double angle) { return point(edge.radius_at(angle) * unit_, angle); };
    const double middle = (from + to) / 2;
    std::string path = "M" + rim(from);
    if (edge.corners == 0) {
      path += fmt::format("A{0} {0} 0 0 0 {1} {0} {0} 0 0 0 {2}", tenth(edge.nearest * unit_), rim(middle),
                          rim(to));
    } else {
      const double side = kTurn / edge.corners;
      for (int corner = static_cast<int>(from / side) + 1; corner * side < to; ++corner) {
        path += "L" + rim(corner * side);
      }
      path += "L" + rim(to);
    }
    return path + fmt::format("L{1}A{0} {0} 0 0 1 {2} {0} {0} 0 0 1 {3}z", pole_, point(pole_, to),
                              point(pole_, middle), point(pole_, from));
  }

  std::string wedges(int floor, SectorMask mask) const {
    const Sectors& sectors = course_.layer(floor).sectors;
    if (mask == sectors.all()) return wedge(outline(floor), 0, kTurn);
    std::string path;
    sectors.for_each_block(mask, [&](int first, int length) {
      path += wedge(outline(floor), first * sectors.width(), (first + length) * sectors.width());
    });
    return path;
  }

  /// Safe sectors take `color` and hazards `fill`, so that one shape serves the top and the sides.
  void draw_floor(int floor) {
    const Sectors& sectors = course_.layer(floor).sectors;
    picture_.add(
        R"svg(<g class="floor" transform="translate(0 {})scale(1 {})"><g color="{}" fill="#7a1428">)svg",
        tenth(tops_[floor]), kTilt, floor_colour(floor, course_.floors(), 0.52));
    for (int copy = kSideCopies; copy > 0; --copy) {
      picture_.add(R"(<use href="#{}{}" y="{}"/>)", id_, floor,
                   tenth(thickness_ / kTilt * copy / kSideCopies));
    }
    picture_.add(R"svg(</g><g color="{}" fill="url(#hazard)"><g id="{}{}" transform="rotate({})">)svg",
                 floor_colour(floor, course_.floors()), id_, floor, tenth(scene_angle(course_, floor, 0, 0)));
    const SectorMask safe = sectors.all() & ~sectors.hazards & ~sectors.gaps;
    if (safe != 0) picture_.add(R"(<path fill="currentColor" d="{}"/>)", wedges(floor, safe));
    if (sectors.hazards != 0) picture_.add(R"(<path d="{}"/>)", wedges(floor, sectors.hazards));
    picture_.add("</g></g></g>\n");
  }

  /// Each length overlaps the one above, which leaves no seam.
  void draw_pole(double top, double bottom) {
    picture_.add(R"svg(<path d="M-{0} {1}V{2}a{0} {3} 0 0 0 {4} 0V{1}z" fill="url(#pole)"/>)svg", pole_,
                 tenth(top), tenth(bottom), tenth(pole_ * kTilt), tenth(2 * pole_));
  }

  void draw_base(double top) {
    for (const auto& [depth, colour] : {std::pair(7, "#232b4f"), std::pair(0, "#364072")}) {
      picture_.add(R"(<ellipse cy="{}" rx="{}" ry="{}" fill="{}"/>)", tenth(top + depth), kReach,
                   tenth(kReach * kTilt), colour);
    }
  }

  void mark_failure(int floor) {
    const double radius = kReach + 7;
    picture_.add(
        R"svg(<g class="failure" data-floor="{0}" transform="translate(0 {1})"><path d="M-{2} 0a{2} {3} 0 0 0 {4} 0" fill="none" stroke="#fff" stroke-width="2.5" stroke-dasharray="7 4"/><use href="#lose" x="-{2}"/><use href="#lose" x="{2}"/></g>)svg",
        floor, tenth(tops_.at(floor)), radius, tenth(radius * kTilt), 2 * radius);
  }

  const ShownTower& tower_;
  Course course_;
  Floors floors_;
  std::string_view id_;
  double unit_ = 1;  // Picture units in a world unit.
  double pole_ = 0;
  double drop_ = 0;  // Of the ball, from its start to the top floor.
  double thickness_ = 9;
  std::vector<double> tops_;
  Picture picture_;
};

}  // namespace

TowerScene draw_scene(const ShownTower& tower, Floors floors, std::string_view id) {
  return ScenePainter(tower, floors, id).paint();
}

double scene_angle(const Course& course, int floor, Ticks ticks, double turned) {
  return course.angle(floor, seconds(ticks), turned) / kTurn * 360;
}

}  // namespace dropforge::view
