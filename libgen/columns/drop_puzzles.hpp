// The built-in stages. They are dropforge's own: the pack's boards are not public.
#pragma once

#include <vector>

#include "libgen/columns/board.hpp"
#include "libgen/columns/config.hpp"

namespace dropforge::columns {

struct DropPuzzle : DropStage {
  int par = 0;
  std::vector<Move> solution;

  bool operator==(const DropPuzzle&) const = default;
};

/// DROP_PUZZLES. The build makes its source from corpora/drop-puzzles.json.
const std::vector<DropPuzzle>& drop_puzzles();

}  // namespace dropforge::columns
