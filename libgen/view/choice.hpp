// Finds the levels that a user names with --level.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "libgen/pack/level_file.hpp"

namespace dropforge::view {

/// Each wish is a name, some seeds (`7`, `0..11`, `3,5`) or some places, counted from 1 through all the files
/// (`#2`, `#1..12`). No wishes mean every level.
class Choice {
 public:
  explicit Choice(std::vector<std::string> wanted) : wanted_(std::move(wanted)), met_(wanted_.size()) {}

  /// The indices, in order, of the levels that any wish means in a file that has so many levels before it.
  std::vector<std::size_t> levels_of(const pack::LevelFile& file, std::size_t before);
  /// Throws for a wish that has meant no level.
  void require_all_met(std::string_view source, std::size_t levels) const;

 private:
  std::vector<std::string> wanted_;
  std::vector<bool> met_;
};

}  // namespace dropforge::view
