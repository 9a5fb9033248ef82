// The readings on which a solution depends, found by replaying it. Each solution here clears its puzzle.
#pragma once

#include <string_view>
#include <vector>

#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::puzzle {

/// The puzzle's readings with each other setting of `risers` and `wipe` that can change its play.
std::vector<columns::DropReadings> other_timings(const Puzzle& puzzle);

/// Whether it clears under all four settings of `risers` and `wipe`.
bool is_steady(Puzzle puzzle, const Solution& solution);

/// The names of the readings with a value under which it does not clear. Where it fails only once `risers`
/// and `wipe` have both changed, both are named.
std::vector<std::string_view> depends_on(Puzzle puzzle, const Solution& solution);

}  // namespace dropforge::puzzle
