// Puts in words why a stage cannot be cleared.
#pragma once

#include <string>

#include "libgen/puzzle/bounds/colour_bound.hpp"

namespace dropforge::puzzle {

/// What no play takes off the board, even by itself.
struct Survivors {
  ColumnMask bomb_columns = ~ColumnMask{0};  ///< Those that always keep a bomb.
  KindMask kinds = ~KindMask{0};
  ColourMask colours = ~ColourMask{0};
};

std::string why_dead(const Bound& bound, int match_length);
std::string why_outlasted(const Survivors& survivors);
std::string why_exhausted(std::size_t positions);

/// As in "a bomb in column 4 with 1 to go, 2 red and 1 ice".
std::string pieces_text(const columns::Board& board);

}  // namespace dropforge::puzzle
