// What stays fixed while a stage is played.
#pragma once

#include "libgen/puzzle/moves/premises.hpp"
#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::puzzle {

struct Setting {
  int cols = 8;
  int rows = 10;
  columns::Ruleset rules;
  PremiseTable premises = PremiseTable::of(rules);

  static Setting of(const Puzzle& puzzle) {
    return {static_cast<int>(puzzle.board.size()), puzzle.rows, columns::Ruleset::of(puzzle)};
  }
};

}  // namespace dropforge::puzzle
