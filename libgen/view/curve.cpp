#include "libgen/view/curve.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "libgen/core/batch.hpp"

namespace dropforge::view {
namespace {

constexpr double kWidth = 900;
constexpr double kAxisWidth = 36;
constexpr std::string_view kMeasured = "#5ec8ff";

struct Point {
  std::string world;
  std::optional<double> target;
  std::optional<double> measured;  ///< A tower's winRate, or a stage's par.
  std::optional<double> difficulty;
  bool is_tower = false;
};

std::optional<double> number_at(const std::optional<pack::Json>& object, std::string_view key) {
  const auto value = object ? object->peek(key) : std::nullopt;
  return value && value->is_number() && value->number() >= 0 ? std::optional(value->number()) : std::nullopt;
}

Point point_of(const pack::LevelFile& file, std::size_t index) try {
  const pack::Level level = file.level(index);
  const pack::Json json = level.json();
  const auto world = json.peek("world");
  const bool is_tower = game_of(level.kind) == pack::Game::towers;
  return {std::string(world && world->is_string() ? world->string() : ""), number_at(json, "target"),
          is_tower ? number_at(json.peek("metrics"), "winRate") : number_at(json, "par"),
          is_tower ? std::nullopt : number_at(json.peek("metrics"), "difficulty"), is_tower};
} catch (const Error&) {
  return {};  // The survey tells of it.
}

using Value = std::optional<double> Point::*;

class Chart {
 public:
  Chart(std::span<const Point> points, double top, double height)
      : points_(points), top_(top), height_(height), picture_(kWidth, height) {}

  Picture draw(Value measured, bool with_target, double step) && {
    shade_worlds();
    for (int line = 0; line * step <= top_ + 1e-9; ++line) {
      const double y = tenth(y_of(line * step));
      picture_.add(R"(<path d="M{} {}H{}" stroke="{}" stroke-opacity=".2"/>)", kAxisWidth, y, kWidth,
                   kFaintInk);
      picture_.place(paragraph(fmt::format("{:g}", line * step), {10, kFaintInk}, kAxisWidth), 0, y - 7);
    }
    if (with_target) draw_target();
    const double radius = std::clamp((x_of(1) - x_of(0)) * 0.4, 1.5, 3.5);
    for (std::size_t i = 0; i < points_.size(); ++i) {
      if (!(points_[i].*measured)) continue;
      picture_.add(R"(<circle cx="{}" cy="{}" r="{}" fill="{}"/>)", tenth(x_of(i + 0.5)),
                   tenth(y_of(*(points_[i].*measured))), tenth(radius),
                   points_[i].target ? kMeasured : kAlarm);
    }
    return std::move(picture_);
  }

  Picture world_names() const {
    Picture names(kWidth, 16);
    for_each_world([&](std::size_t first, std::size_t end) {
      if (const double room = x_of(end) - x_of(first); room > 24)
        names.place(paragraph(points_[first].world, {11, kInk}, room - 4), x_of(first) + 3, 0);
    });
    return names;
  }

 private:
  double x_of(double place) const {
    return kAxisWidth + (kWidth - kAxisWidth) * place / static_cast<double>(points_.size());
  }
  double y_of(double value) const { return 7 + (height_ - 14) * (1 - std::min(value, top_) / top_); }

  template <class Visit>
  void for_each_world(Visit visit) const {
    for (std::size_t first = 0, end = 0; first < points_.size(); first = end) {
      while (end < points_.size() && points_[end].world == points_[first].world) ++end;
      visit(first, end);
    }
  }

  void shade_worlds() {
    bool is_shaded = false;
    for_each_world([&](std::size_t first, std::size_t end) {
      is_shaded = !is_shaded;
      if (!is_shaded) return;
      picture_.add(R"(<rect x="{}" width="{}" height="{}" fill="{}"/>)", tenth(x_of(first)),
                   tenth(x_of(end) - x_of(first)), height_, kPanel);
    });
  }

  void draw_target() {
    std::string path;
    for (std::size_t i = 0; i < points_.size(); ++i) {
      if (!points_[i].target) continue;
      const bool goes_on = i > 0 && points_[i - 1].target && points_[i - 1].world == points_[i].world;
      path +=
          fmt::format("{}{} {}", goes_on ? 'L' : 'M', tenth(x_of(i + 0.5)), tenth(y_of(*points_[i].target)));
    }
    picture_.add(R"(<path d="{}" fill="none" stroke="{}" stroke-opacity=".7" stroke-linejoin="round"/>)",
                 path, kHighlight);
  }

  std::span<const Point> points_;
  double top_;
  double height_;
  Picture picture_;
};

double highest(std::span<const Point> points, Value value) {
  return std::ranges::max(
      points | std::views::transform([&](const Point& point) { return (point.*value).value_or(1); }));
}

}  // namespace

Picture draw_curve(const pack::LevelFile& file) {
  if (file.size() < 2 || point_of(file, 0).world.empty()) return {};
  std::vector<Point> points;
  run_batch(
      file.size(), [&](std::size_t index) { return point_of(file, index); },
      [&](Point&& point) { points.push_back(std::move(point)); });
  if (std::ranges::none_of(points, [](const Point& point) { return point.target.has_value(); })) return {};

  const bool is_towers = points.front().is_tower;
  const double top =
      is_towers ? 1 : std::max({1.0, highest(points, &Point::target), highest(points, &Point::measured)});
  Chart chart(points, top, is_towers ? 170 : 110);
  Picture curve = paragraph(is_towers ? "Win rate, by world" : "Par, and below it difficulty, by world",
                            {13, kInk, true}, kWidth);
  curve.append(chart.world_names(), 4);
  curve.append(std::move(chart).draw(&Point::measured, true, is_towers ? 0.25 : std::ceil(top / 6)));
  if (!is_towers) {
    const double step = 10 * std::ceil(std::max(1.0, highest(points, &Point::difficulty)) / 50);
    curve.append(Chart(points, 5 * step, 110).draw(&Point::difficulty, false, step), 8);
  }
  const auto dot = [](std::string_view colour) {
    return fmt::format(R"(<circle r="3.5" fill="{}"/>)", colour);
  };
  const std::array key = {key_entry(fmt::format(R"(<path d="M-8 0H8" stroke="{}"/>)", kHighlight), "target"),
                          key_entry(dot(kMeasured), "measured"), key_entry(dot(kAlarm), "pinned")};
  curve.append(flow(key, kWidth, 10), 6);
  return curve;
}

}  // namespace dropforge::view
