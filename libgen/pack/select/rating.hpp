// What `select` needs to know of one level of either game, and the text that it writes for it.
#pragma once

#include <cstdint>
#include <string>

#include "libgen/pack/check_options.hpp"
#include "libgen/pack/result.hpp"
#include "libgen/pack/select/curve.hpp"
#include "libgen/pack/stage_reader.hpp"
#include "libgen/pack/tower_read.hpp"

namespace dropforge::pack {

struct Rating {
  /// A stage's `difficulty`, or the share of its plays that a tower's simulated player loses.
  CurvePoint point;
  double tie_break = 0;  ///< Par, or floors.
  std::uint64_t fingerprint = 0;
  /// A JSON object of what had to be measured, to merge into the level. Empty if it records all that.
  std::string additions;
};

/// These measure a level that does not record its difficulty, or in any case with `remeasure`. Where that
/// finds it wrong or meets a limit, `result` says so and the rating is void.
Rating rate_stage(const Level& level, const Stage& stage, bool remeasure, const CheckOptions& options,
                  Result& result);
Rating rate_tower(const TowerRecord& record, bool remeasure, const CheckOptions& options, Result& result);

/// The level as a pack holds it, on one line, with the members of `additions` merged in.
std::string level_text(const Level& level, const std::string& additions);

}  // namespace dropforge::pack
