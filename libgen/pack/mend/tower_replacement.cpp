#include "libgen/pack/mend/tower_replacement.hpp"

#include <cmath>

#include "libgen/pack/mend/mended.hpp"
#include "libgen/tower/layouts/layout.hpp"
#include "libgen/tower/simulation/measures.hpp"

namespace dropforge::pack {
namespace {

using namespace tower;

constexpr int kSeedsForEachEase = 24;
constexpr double kNearEnough = 0.01;

/// Each step widens the gaps and takes away hazards, and one below 0 does the opposite.
TowerOptions eased(const TowerParameters& old, int steps) {
  TowerParameters p = old;
  p.gap_width = std::clamp(old.gap_width + steps, 2, old.sectors / 2);
  p.hazards = std::clamp(old.hazards - 2 * steps, std::min(old.hazards, 1), old.sectors - p.gap_width - 2);
  if (old.preset == Preset::helix && steps > 2) p.spin = steps > 4 ? 0 : old.spin / 2;
  return as_options(p);
}

}  // namespace

std::optional<TowerLevel> tower_like(const TowerOptions& old, const TowerConfig& setting,
                                     std::optional<double> win_rate, const Limits& limits) {
  TowerParameters wanted = resolve(old);
  wanted.physics = setting.physics;
  std::optional<TowerLevel> best;
  double miss = 2;
  int nth = 0;
  for (const int steps : {0, 1, -1, 2, -2, 3, 4, -3, 6, 9, 14}) {
    TowerOptions options = eased(wanted, steps);
    for (int tries = 0; tries < kSeedsForEachEase; ++tries) {
      do options.seed = replacement_seed(wanted.seed, nth++);
      while (family_of(wanted.preset, *options.seed) != family_of(wanted.preset, wanted.seed));
      try {
        TowerLevel level = generate_drop_tower(options, setting.readings);
        TowerMetrics measured;
        measure_win_rate(Course(level.config), measured, limits);
        if (const double off = win_rate ? std::abs(*measured.win_rate - *win_rate) : 0; off < miss) {
          miss = off;
          best = std::move(level);
        }
      } catch (const NoTower&) {
        tries += kSeedsForEachEase / 4;  // Each failure has cost many layouts.
      } catch (const Error&) {
        break;  // No seed would do.
      } catch (const LimitReached&) {
        return best;
      }
      if (miss <= kNearEnough) return best;
    }
  }
  return best;
}

}  // namespace dropforge::pack
