// For a stage that cannot be cleared: the play that leaves the fewest pieces, of those that a short search
// finds. It shows a designer what is in the way, and proves nothing.
#pragma once

#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::puzzle {

struct ClosestPlay {
  Solution moves;  ///< None if no play removes anything.
  columns::Board left;
};

/// Its work is bounded by a count, so it gives the same play everywhere.
ClosestPlay closest_play(const Puzzle& puzzle);

}  // namespace dropforge::puzzle
