// The two pictures of a tower: the scene, as a player sees it, and the map, which hides nothing.
//
// In the scene a platform is a flat ring that is turned, squashed, and repeated below itself for thickness.
// So any moment is the first one with new angles, and the page needs no geometry.
//
// The map unrolls each floor into a strip. A strip lies as its floor stood when the ball came to it, and the
// ball's path over it is drawn as that floor sees it. So the path is unbroken, and each contact is on its
// true sector, even where floors spin.
#pragma once

#include <string>
#include <vector>

#include "libgen/view/drawing/picture.hpp"
#include "libgen/view/play/tower_run.hpp"

namespace dropforge::view {

/// Where heights in the world are in a picture that gives each floor a place of its own choosing.
class Elevation {
 public:
  /// `places` are where a ball at rest on each floor is drawn, and `start` where it is at the start.
  Elevation(const tower::Course& course, std::vector<double> places, double start);

  double of(double ball_y) const;

 private:
  std::vector<double> heights_;
  std::vector<double> places_;
};

/// From `first` up to, but not including, `end`.
struct Floors {
  int first = 0;
  int end = 0;
};

/// At most `count` floors: the top ones, or those around the failure.
Floors floors_to_show(const ShownTower& tower, int count);

/// The colour of a floor's safe sectors, which changes with depth. `shade` darkens it.
std::string floor_colour(int floor, int floors, double shade = 1);

struct TowerScene {
  Picture picture;
  Elevation ball;
};

/// The tower at its start. `id` begins the ids in it, which must differ between the towers of one file.
TowerScene draw_scene(const ShownTower& tower, Floors floors, std::string_view id);

/// The angle in degrees by which the scene turns a floor.
double scene_angle(const tower::Course& course, int floor, tower::Ticks ticks, double turned);

struct TowerMap {
  static constexpr double kLeft = 28;
  static constexpr double kStripWidth = 264;

  Picture picture;
  Elevation ball;
  /// The angle travelled that lies at the strips' left end.
  double origin = 0;

  /// From the strips' left end, and not wrapped.
  double along(double travelled) const { return (travelled - origin) / tower::kTurn * kStripWidth; }
};

/// It is about `height` high, as far as its strips stay legible.
TowerMap draw_map(const ShownTower& tower, const TowerRun& run, double height);

/// What the colours and marks in this run's pictures mean.
std::vector<Picture> tower_key(const TowerRun& run);

}  // namespace dropforge::view
