// Towers for tests: written out, loaded from tests/data/towers, or random.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "libgen/core/random.hpp"
#include "libgen/pack/tower_read.hpp"
#include "libgen/tower/drop_tower.hpp"
#include "tests/support/readings.hpp"

namespace dropforge::tower {

inline const std::string kTowerData = DROPFORGE_SOURCE_DIR "/tests/data/towers/";

/// "." is safe, "x" a hazard and "o" a gap.
inline Sectors ring(std::string_view picture) {
  std::vector<TowerSector> kinds;
  for (const char c : picture) {
    kinds.push_back(c == 'x' ? TowerSector::hazard : c == 'o' ? TowerSector::gap : TowerSector::safe);
  }
  return Sectors::of(kinds);
}

/// Still platforms, each with the middle of its first sector under the ball.
inline TowerConfig tower_of(Preset preset, const std::vector<std::string_view>& pictures) {
  TowerConfig config{preset};
  for (const std::string_view picture : pictures) {
    const Sectors sectors = ring(picture);
    const double y = (preset == Preset::helix ? -1.8 : -0.5) * static_cast<double>(config.layers.size());
    config.layers.push_back({.y = y, .phase = -sectors.width() / 2, .sectors = sectors});
  }
  return config;
}

inline TowerConfig load_tower(const std::string& path) {
  return pack::read_tower_config(pack::JsonDocument::load(path).root());
}

inline Sectors random_ring(Random& random, double gaps, double hazards) {
  std::vector<TowerSector> kinds(random.between(8, 24));
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    const double draw = random.unit();
    const auto fresh = draw < gaps             ? TowerSector::gap
                       : draw < gaps + hazards ? TowerSector::hazard
                                               : TowerSector::safe;
    kinds[i] = i > 0 && random.chance(0.55) ? kinds[i - 1] : fresh;
  }
  return Sectors::of(kinds);
}

inline TowerReadings random_tower_readings(std::uint64_t seed) {
  Random random(seed, 7);
  auto readings = random_readings<TowerReadings>(random);
  if (random.chance(0.5)) readings.angle_sign = 1;
  if (random.chance(0.7)) readings.ball_angle = random.uniform(-7, 7);
  if (random.chance(0.3)) readings.idle_seconds = random.between(1, 90);
  return readings;
}

/// A small tower with awkward physics, about as likely to be winnable as not.
inline TowerConfig random_tower(Random& random, Preset preset) {
  const bool helix = preset == Preset::helix;
  TowerConfig config{preset};
  TowerPhysics& physics = config.physics;
  const auto sometimes = [&](double& value, double low, double high) {
    if (random.chance(0.3)) value = random.uniform(low, high);
  };
  physics.turn_speed = random.pick(std::array{0.2, 0.5, 1.0, 2.0, 6.0});
  physics.smash_after = random.between(2, 4);
  physics.checkpoint_every = random.between(0, 3);
  sometimes(physics.gravity, 8, 40);
  sometimes(physics.bounce, 1, 5);
  sometimes(physics.ball_radius, 0.05, 0.4);
  sometimes(physics.track_radius, 1, 2.5);
  sometimes(physics.max_fall_speed, 2, 40);
  sometimes(physics.dive_speed, 2, 40);
  sometimes(physics.start_height, 0.5, 8);
  const int spins = random.below(4);
  const double spin = random.uniform(-3, 3);
  const double gaps = helix ? 0.3 : random.pick(std::array{0.0, 0.0, 0.3});
  double y = 0;
  for (int floors = random.between(1, 7); floors > 0; --floors) {
    TowerLayer layer{.y = y, .phase = random.uniform(-7, 7)};
    const double multiple = spin * random.between(-2, 2) / 2;
    layer.spin = std::array{0.0, spin, multiple, random.uniform(-4, 4)}[spins];
    layer.sectors = random.chance(0.12) ? random_ring(random, 0, helix ? 0.5 : 1)
                                        : random_ring(random, gaps, helix ? 0.35 : 0.55);
    config.layers.push_back(layer);
    y -= random.chance(0.25) ? 0.16 : random.uniform(0.3, helix ? 2 : 0.8);
  }
  return config;
}

/// A helix tower as a designer might write it: round numbers, a few spins, and now and then a floor with no
/// gap.
inline TowerConfig ordinary_helix(Random& random) {
  TowerConfig config{Preset::helix};
  config.physics.gravity = random.pick(std::array{14, 18, 20});
  config.physics.turn_speed = random.pick(std::array{3, 4, 6});
  config.physics.smash_after = random.between(3, 5);
  const int sectors = random.pick(std::array{8, 12, 24});
  const double swing = random.chance(0.4) ? random.pick(std::array{0.3, 0.75, 1.5}) : 0;
  for (int floor = 0, floors = random.between(8, 30); floor < floors; ++floor) {
    std::string picture(sectors, '.');
    const auto paint = [&](char kind, int length) {
      for (int at = random.below(sectors); length > 0; --length) picture[at++ % sectors] = kind;
    };
    for (int blocks = random.between(1, 3); blocks > 0; --blocks) paint('x', random.between(1, sectors / 4));
    if (floor < 6 || !random.chance(0.06)) paint('o', random.between(sectors / 8, sectors / 4));
    const double spin =
        swing != 0 ? swing * (floor % 2 * 2 - 1) : random.pick(std::array{0.0, 0.3, -0.5, 0.8, 1.0, -1.2});
    config.layers.push_back(
        {.y = -1.8 * floor, .phase = random.below(628) / 100.0, .spin = spin, .sectors = ring(picture)});
  }
  return config;
}

/// Follows DropTower::hint() step by step, for at most ten minutes, and gives the input.
inline Replay follow_hints(DropTower& tower) {
  Replay replay;
  for (int step = 0; step < 600 * kTicksPerSecond; ++step) {
    const std::optional<Input> input = tower.hint();
    if (!input) break;
    tower.rotate(input->rotate);
    tower.hold(input->hold);
    tower.step(kTick);
    append(replay, {1, *input});
  }
  return replay;
}

}  // namespace dropforge::tower
