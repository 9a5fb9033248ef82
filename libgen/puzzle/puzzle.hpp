// A stage as the settled rules see it, and the moves that play it.
#pragma once

#include <vector>

#include "libgen/columns/board.hpp"
#include "libgen/columns/clock.hpp"
#include "libgen/columns/readings.hpp"
#include "libgen/columns/rules.hpp"

namespace dropforge::puzzle {

struct Puzzle {
  columns::Board board;  ///< One entry for every column, empty ones too.
  int rows = 10;
  columns::DropRules rules;
  columns::DropReadings readings = {};
  columns::DropTiming timing = {};  ///< It counts only under a timing reading.
};

/// Throws unless its size, rules and pieces are within the game's limits.
void validate(const Puzzle& puzzle);

using columns::Move;
using Solution = std::vector<Move>;

inline int throws_in(const Solution& solution) {
  int throws = 0;
  for (const Move& move : solution) throws += move.throw_col ? 1 : 0;
  return throws;
}

}  // namespace dropforge::puzzle
