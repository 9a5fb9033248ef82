// The rules that are our own reading, and which a stage can bring into play; see docs/stages.md.
#pragma once

#include <string_view>
#include <vector>

#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::puzzle {

/// Judged from the stage's pieces and rules and not from its solutions, since an engine that differs on a
/// rule may have other solutions.
std::vector<std::string_view> assumed_rules(const Puzzle& puzzle);

}  // namespace dropforge::puzzle
