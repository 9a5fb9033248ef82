#include "libgen/tower/config.hpp"

namespace dropforge::tower {
namespace {

void validate_layer(const TowerLayer& layer, const TowerLayer* above, const TowerPhysics& physics) {
  for_each_field(CheckRange{}, layer);
  if (above != nullptr && !(above->y - layer.y > kMinSpacing)) {
    throw Error("y is {}, but must be more than {} below the platform before, at {}", layer.y, kMinSpacing,
                above->y);
  }
  // The allowance keeps a radius that equals the sum in decimal, such as 2.41, from failing by rounding.
  if (layer.radius < physics.track_radius + physics.ball_radius - 1e-12) {
    throw Error("radius is {}, but must be at least trackRadius + ballRadius, {:g}", layer.radius,
                physics.track_radius + physics.ball_radius);
  }
  const Sectors& sectors = layer.sectors;
  if (sectors.count < kMinSectors || sectors.count > kMaxSectors) {
    throw Error("sectors has {} entries, but must have from {} to {}", sectors.count, kMinSectors,
                kMaxSectors);
  }
  if ((sectors.hazards & sectors.gaps) != 0 || ((sectors.hazards | sectors.gaps) & ~sectors.all()) != 0) {
    throw Error("sectors has a sector of an unknown kind");
  }
}

void validate_layers(std::span<const TowerLayer> kept, std::span<const TowerLayer> added,
                     const TowerPhysics& physics) {
  const std::size_t total = kept.size() + added.size();
  if (total < 1 || total > kMaxLayers) {
    throw Error("layers has {} platforms, but must have from 1 to {}", total, kMaxLayers);
  }
  const TowerLayer* above = kept.empty() ? nullptr : &kept.back();
  for (std::size_t i = 0; i < added.size(); above = &added[i++]) {
    try {
      validate_layer(added[i], above, physics);
    } catch (const Error& error) {
      throw Error("layers[{}].{}", kept.size() + i, error.what());
    }
  }
}

}  // namespace

void validate(const TowerPhysics& physics) {
  for_each_field(CheckRange{}, physics);
  if (physics.start_height <= physics.ball_radius) {
    throw Error("startHeight is {}, but must be more than ballRadius, {}", physics.start_height,
                physics.ball_radius);
  }
}

void validate(const TowerConfig& config) {
  CheckRange{}(Field{"preset"}, config.preset);
  validate(config.physics);
  CheckRange{}(Field{"readings"}, config.readings);
  validate_layers({}, config.layers, config.physics);
}

void validate_added_layers(const TowerConfig& config, std::span<const TowerLayer> added) {
  validate_layers(config.layers, added, config.physics);
}

}  // namespace dropforge::tower
