// One move of a puzzle solution: some grabs and then one throw, made on an idle board.
#pragma once

#include <optional>
#include <vector>

namespace dropforge::columns {

struct Move {
  std::vector<int> grabs;
  std::optional<int> throw_col;  ///< Nothing where grabs that pop bubbles finish the board.

  bool operator==(const Move&) const = default;
};

}  // namespace dropforge::columns
