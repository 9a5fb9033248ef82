// A tower as plain data: its platforms, the ball and the physics, with the ranges of the API page.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "libgen/core/field.hpp"
#include "libgen/tower/readings.hpp"
#include "libgen/tower/sectors.hpp"

namespace dropforge::tower {

using dropforge::from_name;
using dropforge::name_of;

enum class Preset : std::uint8_t { helix, smash };
constexpr std::array<std::string_view, 2> names_of(Preset) { return {"helix", "smash"}; }

enum class Shape : std::uint8_t { circle, square, hexagon };
constexpr std::array<std::string_view, 3> names_of(Shape) { return {"circle", "square", "hexagon"}; }

inline constexpr int kMaxLayers = 10000;
/// Each platform lies more than this below the one before.
inline constexpr double kMinSpacing = 0.15;

struct TowerLayer {
  double y = 0;
  double phase = 0;
  double spin = 0;
  double radius = 3;
  Shape shape = Shape::circle;
  Sectors sectors;

  bool operator==(const TowerLayer&) const = default;
};

void for_each_field(auto&& visit, Is<TowerLayer> auto&... layer) {
  visit(Field{"y"}, layer.y...);
  visit(Field{"phase", -100, 100}, layer.phase...);
  visit(Field{"spin", -4, 4}, layer.spin...);
  visit(Field{"radius", 1, 8}, layer.radius...);
  visit(Field{"shape"}, layer.shape...);
  visit(Field{"sectors", kMinSectors, kMaxSectors}, layer.sectors...);
}

template <template <class> class Slot>
struct BasicPhysics {
  Slot<double> gravity{};
  Slot<double> bounce{};
  Slot<double> ball_radius{};
  Slot<double> track_radius{};
  Slot<double> turn_speed{};
  Slot<int> smash_after{};
  Slot<int> checkpoint_every{};
  Slot<double> max_fall_speed{};
  Slot<double> dive_speed{};
  Slot<double> start_height{};

  bool operator==(const BasicPhysics&) const = default;
};
using TowerPhysics = BasicPhysics<Given>;
using PartialPhysics = BasicPhysics<Maybe>;

void for_each_field(auto&& visit, Is<TowerPhysics, PartialPhysics> auto&... physics) {
  visit(Field{"gravity", 2, 40, "Downward acceleration; default 14"}, physics.gravity...);
  visit(Field{"bounce", 1, 10, "Upward speed after a bounce; default 4.8, in smash 2.8"}, physics.bounce...);
  visit(Field{"ballRadius", 0.05, 0.4, "Radius of the ball; default 0.16"}, physics.ball_radius...);
  visit(Field{"trackRadius", 1, 4, "Distance of the ball from the axis; default 2.25"},
        physics.track_radius...);
  visit(Field{"turnSpeed", 0.2, 12, "Fastest turn, in rad/s; default 6"}, physics.turn_speed...);
  visit(Field{"smashAfter", 2, 10, "Descents that charge a power smash; default 3"}, physics.smash_after...);
  visit(Field{"checkpointEvery", 0, 20, "Floors between checkpoints, or 0 for none; default 5"},
        physics.checkpoint_every...);
  visit(Field{"maxFallSpeed", 1, 40, "Fastest fall under gravity; default 8"}.with(Field::defaulted),
        physics.max_fall_speed...);
  visit(Field{"diveSpeed", 1, 40, "Speed of a dive in smash; default 7"}.with(Field::defaulted),
        physics.dive_speed...);
  visit(Field{"startHeight", 0.05, 20, "Of the ball, at the start and after a retry; default 1.4"}.with(
            Field::defaulted),
        physics.start_height...);
}

/// The physics of generated towers, and the defaults of a config's three optional fields.
constexpr TowerPhysics tower_physics(Preset preset) {
  return {.gravity = 14,
          .bounce = preset == Preset::helix ? 4.8 : 2.8,
          .ball_radius = 0.16,
          .track_radius = 2.25,
          .turn_speed = 6,
          .smash_after = 3,
          .checkpoint_every = 5,
          .max_fall_speed = 8,
          .dive_speed = 7,
          .start_height = 1.4};
}

struct TowerConfig {
  Preset preset = Preset::helix;
  std::vector<TowerLayer> layers;
  TowerPhysics physics = tower_physics(preset);
  /// Ours and not the API's, so a file has them beside the config and not in it.
  TowerReadings readings = {};

  bool operator==(const TowerConfig&) const = default;
};

/// In a file the physics fields stand beside the layers.
void for_each_field(auto&& visit, Is<TowerConfig> auto&... config) {
  visit(Field{"preset"}, config.preset...);
  visit(Field{"layers", 1, kMaxLayers}, config.layers...);
  for_each_field(visit, config.physics...);
}

/// These throw an Error that starts with the path of the value at fault, such as "layers[3].spin".
void validate(const TowerPhysics& physics);
void validate(const TowerConfig& config);
/// Checks platforms that are to go below those of a valid tower.
void validate_added_layers(const TowerConfig& config, std::span<const TowerLayer> added);

}  // namespace dropforge::tower
