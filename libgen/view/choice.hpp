// Finds the levels that a user names with --level.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "libgen/pack/level_file.hpp"

namespace dropforge::view {

/// The indices, in file order, of the levels that any of `wanted` means; all of them if it is empty. Each is
/// a name, some seeds (`7`, `0..11`, `3,5`) or some places in the file, counted from 1 (`#2`, `#1..12`).
/// Throws for one that means no level.
std::vector<std::size_t> choose_levels(const pack::LevelFile& file, const std::vector<std::string>& wanted);

}  // namespace dropforge::view
