#include "libgen/view/drawing/tower_picture.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace dropforge::view {

using tower::Outcome;

Elevation::Elevation(const tower::Course& course, std::vector<double> places, double start)
    : heights_{course.start().ball.y}, places_(std::move(places)) {
  places_.insert(places_.begin(), start);
  for (int floor = 0; floor < course.floors(); ++floor) heights_.push_back(course.rest(floor));
}

double Elevation::of(double ball_y) const {
  const auto below = std::lower_bound(heights_.begin(), heights_.end(), ball_y, std::greater());
  if (below == heights_.begin()) return places_.front();
  if (below == heights_.end()) return places_.back();
  const auto index = below - heights_.begin();
  // In halves, since the distance between two finite heights may not be finite.
  const double part = (ball_y / 2 - *below / 2) / (below[-1] / 2 - *below / 2);
  return places_[index] + part * (places_[index - 1] - places_[index]);
}

Floors floors_to_show(const ShownTower& tower, int count) {
  const int floors = static_cast<int>(tower.config.layers.size());
  const int first = std::clamp(tower.failed_floor.value_or(0) - count / 2, 0, std::max(0, floors - count));
  return {first, std::min(floors, first + count)};
}

std::string floor_colour(int floor, int floors, double shade) {
  constexpr std::array<double, 3> kTop = {126, 240, 208};
  constexpr std::array<double, 3> kBottom = {132, 170, 255};
  const double depth = floors > 1 ? floor / (floors - 1.0) : 0;
  std::string colour = "#";
  for (std::size_t i = 0; i < kTop.size(); ++i) {
    colour += fmt::format("{:02x}", static_cast<int>(shade * (kTop[i] + depth * (kBottom[i] - kTop[i]))));
  }
  return colour;
}

std::vector<Picture> tower_key(const TowerRun& run) {
  const auto strip = [](std::string_view fill) {
    return fmt::format(R"(<rect x="-10" y="-5" width="20" height="10" rx="2" fill="{}"/>)", fill);
  };
  std::vector<Picture> key = {key_entry(strip(floor_colour(1, 3)), "safe"),
                              key_entry(strip("url(#flat-hazard)"), "hazard")};
  constexpr std::pair<Outcome, std::string_view> kMeanings[] = {{Outcome::bounce, "bounces"},
                                                                {Outcome::pass, "falls through"},
                                                                {Outcome::break_, "breaks"},
                                                                {Outcome::power_smash, "power smash"},
                                                                {Outcome::lose, "loses"}};
  for (const auto& entry : kMeanings) {
    const auto is_it = [&](const TowerContact& met) { return met.contact.outcome == entry.first; };
    if (std::ranges::none_of(run.contacts, is_it)) continue;
    key.push_back(key_entry(fmt::format(R"(<use href="#{}"/>)", outcome_name(entry.first)), entry.second));
  }
  return key;
}

}  // namespace dropforge::view
