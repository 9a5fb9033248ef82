// The platforms of generated towers. A layout only proposes: the generator keeps it if it certifies.
//
// Heights, radii and phases are multiples of 0.001, so that they print short and read back exactly.
// Any change to what a seed gives here must raise kGeneratorVersion.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

#include "libgen/core/random.hpp"
#include "libgen/tower/course.hpp"
#include "libgen/tower/options.hpp"

namespace dropforge::tower {

/// A player who starts to turn this many seconds late still has somewhere safe to land.
inline constexpr double kGrace = 0.09;

/// To the nearest whole number, and a half up.
inline int rounded(double number) { return static_cast<int>(std::floor(number + 0.5)); }

enum class Family : std::uint8_t {
  cone,
  hourglass,
  drums,
  corkscrew,
  split_sectors,
  alternating_bands,
  helix
};
constexpr std::array<std::string_view, 7> names_of(Family) {
  return {"cone", "hourglass", "drums", "corkscrew", "split-sectors", "alternating-bands", "helix"};
}

/// Seeds 6n to 6n + 5 give all six smash families, in an order that shifts against the floor count.
constexpr Family family_of(Preset preset, std::uint32_t seed) {
  return preset == Preset::helix ? Family::helix : static_cast<Family>((seed % 6 + seed / 6) % 6);
}

/// How much wider than the narrowest a helix floor is, from 0 to 1, in one of six outlines. It changes only
/// the look.
double girth(int outline, int floor, int floors, int section);
inline constexpr int kOutlines = 6;

/// Makes a platform's numbers multiples of 0.001. `above` has been rounded, if there is one.
inline void round_numbers(TowerLayer& layer, const TowerLayer* above) {
  layer.y = round_to_thousandth(layer.y);
  layer.radius = round_to_thousandth(layer.radius);
  layer.phase = round_to_thousandth(wrap(layer.phase));
  // At exactly 0.1, rotationChanges would depend on how a reader rounds the difference.
  if (above != nullptr && std::abs(std::abs(layer.phase - above->phase) - 0.1) < 1e-6) {
    layer.phase = round_to_thousandth(layer.phase + 0.001);
  }
}

struct LayoutRequest {
  const TowerParameters& parameters;
  double half_footprint;
  /// From 0 on the first attempt towards 1 on the last. Later attempts ask less of the player.
  double leniency;

  int level() const { return static_cast<int>(parameters.difficulty); }
  /// The smallest platform that a layout uses.
  double base_radius() const {
    return parameters.physics.track_radius + parameters.physics.ball_radius + 0.4;
  }
  /// The shape asked for, or else the one that `choice` selects.
  Shape shape(int choice) const {
    return static_cast<Shape>(parameters.shape == ShapeOption::auto_ ? choice % 3
                                                                     : static_cast<int>(parameters.shape));
  }
};

/// These fill one platform for each floor, with numbers not yet rounded.
void lay_out_helix(const LayoutRequest& request, Random& random, std::vector<TowerLayer>& layers);
void lay_out_smash(const LayoutRequest& request, Random& random, std::vector<TowerLayer>& layers);
/// Fills the config's platforms, rounded and under its readings.
void lay_out_varied(const LayoutRequest& request, Random& random, TowerConfig& config);

}  // namespace dropforge::tower
