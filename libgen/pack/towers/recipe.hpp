// What towergen is asked for, as a recipe for generate_pack().
#pragma once

#include <optional>
#include <string_view>

#include "libgen/pack/generate/generate.hpp"
#include "libgen/pack/tower_write.hpp"

namespace dropforge::pack {

inline const Generator kTowerGenerator{"towergen", tower::kGeneratorVersion};

/// Both ends are included.
struct WinRateBand {
  double low = 0;
  double high = 1;
};

struct TowerRequest {
  /// Its seed is not used.
  tower::TowerOptions options;
  SolutionForm solution = SolutionForm::runs;
  bool grade = false;
  /// Keeps only the towers in the band, and grades them.
  std::optional<WinRateBand> win_rate;
  tower::TowerReadings readings = {};
};

/// Throws if options are out of range or in conflict.
Recipe tower_recipe(const TowerRequest& request);

}  // namespace dropforge::pack
