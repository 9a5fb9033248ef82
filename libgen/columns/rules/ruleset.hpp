// All that decides what a grab takes and what a throw leaves.
#pragma once

#include "libgen/columns/clock.hpp"
#include "libgen/columns/readings.hpp"
#include "libgen/columns/rules.hpp"

namespace dropforge::columns {

struct Ruleset : DropRules {
  DropReadings readings = {};
  DropTiming timing = {};  ///< It changes a settled board only where waves overlap.

  /// Of a config or a puzzle.
  static constexpr Ruleset of(const auto& game) { return {game.rules, game.readings, game.timing}; }
};

}  // namespace dropforge::columns
