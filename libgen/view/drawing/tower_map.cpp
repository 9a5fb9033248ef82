#include <algorithm>
#include <cmath>

#include "libgen/view/drawing/tower_picture.hpp"

namespace dropforge::view {
namespace {

using namespace tower;

constexpr double kLeft = TowerMap::kLeft;
constexpr double kWidth = TowerMap::kStripWidth;
constexpr double kTop = 40;
constexpr double kBottom = 24;
constexpr double kStripHeight = 10;

double lap_of(double along) { return std::floor(along / kWidth); }
double wrapped(double along) { return along - kWidth * lap_of(along); }

/// The origin at which the path runs off the strips' ends least often, and keeps farthest from them.
double best_origin(const TowerRun& run) {
  constexpr int kBins = 24;
  std::array<double, kBins> crowding{};
  for (const TowerFrame& frame : run.frames) {
    const int bin = static_cast<int>(wrap(frame.travelled) / kTurn * kBins);
    for (int step = 1 - kBins / 2; step < kBins / 2; ++step) {
      crowding[(bin + step + kBins) % kBins] += 1.0 / (1 + step * step);
    }
  }
  return (static_cast<double>(std::ranges::min_element(crowding) - crowding.begin()) + 0.5) * kTurn / kBins;
}

class MapPainter {
 public:
  MapPainter(const ShownTower& tower, const TowerRun& run, double height)
      : tower_(tower),
        course_(tower.config),
        run_(run),
        row_height_(std::clamp(std::floor((height - kTop - kBottom) / std::max(1, course_.floors() - 1)),
                               23.0, 60.0)),
        map_{Picture(kLeft + kWidth + 26, top_of(course_.floors() - 1) + kBottom), elevation(),
             best_origin(run)} {}

  TowerMap paint() {
    if (tower_.failed_floor) mark_failure(*tower_.failed_floor);
    for (int floor = 0; floor < course_.floors(); ++floor) draw_strip(floor);
    draw_path();
    for (const TowerContact& met : run_.contacts) {
      const Contact& contact = met.contact;
      const double depth = contact.outcome == Outcome::bounce ? -1 : kStripHeight / 2;
      map_.picture.add(R"(<use href="#{}" x="{}" y="{}"/>)", outcome_name(contact.outcome),
                       tenth(kLeft + wrapped(map_.along(contact.angle + run_.offsets[contact.layer]))),
                       top_of(contact.layer) + depth);
    }
    return std::move(map_);
  }

 private:
  double top_of(int floor) const { return kTop + floor * row_height_; }

  Elevation elevation() const {
    std::vector<double> rests(course_.floors());
    for (int floor = 0; floor < course_.floors(); ++floor) rests[floor] = top_of(floor) - 2;
    return {course_, std::move(rests), 10};
  }

  void draw_sectors(int floor, SectorMask mask, std::string_view fill) {
    if (mask == 0) return;
    const Sectors& sectors = course_.layer(floor).sectors;
    std::string path;
    const auto box = [&](double from, double to) {
      if (to - from > 0.1) path += fmt::format("M{0} 0H{1}v{2}H{0}z", tenth(from), tenth(to), kStripHeight);
    };
    const auto block = [&](int first, int length) {
      const double from = wrapped(map_.along(first * sectors.width() + run_.offsets[floor]));
      const double to = from + kWidth * length / sectors.count;
      box(from, std::min(to, kWidth));
      box(0, to - kWidth);
    };
    mask == sectors.all() ? box(0, kWidth) : sectors.for_each_block(mask, block);
    map_.picture.add(R"(<path d="{}" fill="{}"/>)", path, fill);
  }

  void draw_strip(int floor) {
    const TowerLayer& layer = course_.layer(floor);
    Picture& picture = map_.picture;
    picture.add(R"svg(<g class="strip" transform="translate({} {})" font-size="10" fill="{}">)svg", kLeft,
                top_of(floor), kFaintInk);
    picture.add(R"(<text x="-6" y="9" text-anchor="end">{}</text>)", floor);
    draw_sectors(floor, layer.sectors.all() & ~layer.sectors.hazards & ~layer.sectors.gaps,
                 floor_colour(floor, course_.floors(), 0.85));
    draw_sectors(floor, layer.sectors.hazards, "url(#flat-hazard)");
    if (layer.spin != 0 && floor != tower_.failed_floor) {
      // The way that the floor moves under the ball, with a second head if it is fast.
      const int way = course_.through_pattern(layer.spin) < 0 ? 1 : -1;
      const std::string head = fmt::format("l{0} 3.5 {1} 3.5", 3.5 * way, -3.5 * way);
      picture.add(R"(<path d="M{} 1.5{}{}" fill="none" stroke="{}" stroke-width="1.3"/>)",
                  kWidth + 13 - 4 * way, head,
                  std::abs(layer.spin) > 1 ? fmt::format("m{} -7{}", 4 * way, head) : "", kFaintInk);
    }
    picture.add("</g>\n");
  }

  /// The path leaves at one end of the strips and comes back at the other.
  void draw_path() {
    std::string path;
    const auto go = [&](char command, double x, double y) {
      path += fmt::format("{}{} {}", command, tenth(kLeft + x), tenth(y));
    };
    double last_x = map_.along(run_.frames.front().travelled);
    double last_y = map_.ball.of(run_.frames.front().round.ball.y);
    go('M', wrapped(last_x), last_y);
    for (const TowerFrame& frame : std::span(run_.frames).subspan(1)) {
      const double x = map_.along(frame.travelled);
      const double y = map_.ball.of(frame.round.ball.y);
      if (lap_of(x) != lap_of(last_x)) {
        const double exit = x > last_x ? kWidth : 0;
        const double crossing = last_y + (y - last_y) * (exit - wrapped(last_x)) / (x - last_x);
        go('L', exit, crossing);
        go('M', kWidth - exit, crossing);
      }
      go(' ', wrapped(x), y);
      last_x = x;
      last_y = y;
    }
    map_.picture.add(
        R"(<path class="path" d="{}" fill="none" stroke="{}" stroke-width="1.6" stroke-linejoin="round"/>)",
        path, kHighlight);
  }

  void mark_failure(int floor) {
    map_.picture.add(
        R"svg(<g class="failure" data-floor="{}" transform="translate(0 {})"><rect x="1" y="-6" width="{}" height="22" rx="11" fill="#551a30" stroke="{}" stroke-width="1.5"/><use href="#lose" x="{}" y="5"/></g>)svg",
        floor, top_of(floor), kLeft + kWidth + 24, kAlarm, kLeft + kWidth + 14);
  }

  const ShownTower& tower_;
  Course course_;
  const TowerRun& run_;
  double row_height_;
  TowerMap map_;
};

}  // namespace

TowerMap draw_map(const ShownTower& tower, const TowerRun& run, double height) {
  return MapPainter(tower, run, height).paint();
}

}  // namespace dropforge::view
