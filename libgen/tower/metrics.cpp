#include "libgen/tower/metrics.hpp"

#include <bit>
#include <charconv>
#include <cmath>

#include "libgen/core/random.hpp"

namespace dropforge::tower {

int count_rotation_changes(const TowerConfig& config, double threshold) {
  int changes = 0;
  for (std::size_t i = 1; i < config.layers.size(); ++i) {
    changes += std::abs(shorter_way(config.layers[i].phase - config.layers[i - 1].phase)) > threshold ? 1 : 0;
  }
  return changes;
}

int idle_cleared(const Course& course) {
  const auto idle_ticks = static_cast<Ticks>(std::round(course.readings().idle_seconds * kTicksPerSecond));
  Round round = course.start();
  while (course.live(round) && round.ticks < idle_ticks) {
    course.advance(round, {idle_ticks - round.ticks, {0, !course.helix()}}, [](const Contact&) {});
    // A ball that has bounced on a still platform bounces there for ever.
    if (round.ball.vy > 0 && course.layer(round.layer).spin == 0) break;
  }
  return round.layer;
}

TowerMetrics measure(const Course& course) {
  int hazards = 0;
  int gaps = 0;
  for (const TowerLayer& layer : course.config().layers) {
    hazards += std::popcount(layer.sectors.hazards);
    gaps += std::popcount(layer.sectors.gaps);
  }
  return {.floors = course.floors(),
          .hazard_sectors = hazards,
          .gap_sectors = gaps,
          .rotation_changes = count_rotation_changes(course.config()),
          .idle_cleared = idle_cleared(course)};
}

std::string structure_of(const TowerConfig& config) {
  constexpr int kMaxDigits = 20;
  constexpr int kMaxLayerSize = 8 * (kMaxDigits + 1) + 2;
  std::string text(config.layers.size() * kMaxLayerSize + 2, '[');
  char* end = text.data() + 1;
  const auto put = [&](auto number) {
    end = std::to_chars(end, end + kMaxDigits, number).ptr;
    *end++ = ',';
  };
  const auto hundredths = [](double x) {
    return static_cast<std::uint32_t>(std::floor(std::min(x, 1e7) * 100 + 0.5));
  };
  const TowerLayer* above = config.layers.data();
  for (const TowerLayer& layer : config.layers) {
    *end++ = '[';
    put(static_cast<unsigned>(layer.shape));
    put(hundredths(layer.radius));
    put(hundredths(above->y - layer.y));
    put(static_cast<int>(layer.spin > 0) - static_cast<int>(layer.spin < 0));
    put(layer.sectors.count);
    put(layer.sectors.hazards);
    put(layer.sectors.gaps);
    put(hundredths(wrap(layer.phase)));
    end[-1] = ']';
    *end++ = ',';
    above = &layer;
  }
  end[-1] = ']';
  text.resize(end - text.data());
  return text;
}

std::uint64_t fingerprint(const TowerConfig& config) {
  std::uint64_t hash = 0;
  const auto add = [&]<class T>(const Field&, const T& value) {
    if constexpr (std::is_same_v<T, Sectors>) {
      hash += mix_bits(value.hazards << 8 | value.count) + value.gaps;
    } else if constexpr (std::is_scalar_v<T>) {
      hash += std::bit_cast<std::uint64_t>(static_cast<double>(value) + 0.0);  // Adding 0 makes -0 into 0.
    }
    hash = mix_bits(hash);
  };
  for_each_field(add, config);
  for (const TowerLayer& layer : config.layers) for_each_field(add, layer);
  if (config.readings != TowerReadings{}) for_each_field(add, config.readings);
  return hash;
}

}  // namespace dropforge::tower
