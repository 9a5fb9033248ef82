// Boards for a terminal. Every piece shows its character, so colour adds to the picture and is never needed.
#pragma once

#include <string>

#include "libgen/columns/legend.hpp"
#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::view {

struct TextStyle {
  bool colour = false;
  const columns::Legend* legend = &columns::drop_legend();
};

/// The board under a line of column numbers.
std::string board_text(const columns::Board& board, const TextStyle& style = {});

/// The moves in words, then the board at the start and after each of them, side by side.
/// It stops at the first move that is not legal, and says why. The first move adds its grabs to `hand`.
std::string solution_text(const puzzle::Puzzle& puzzle, const puzzle::Solution& solution,
                          const TextStyle& style = {}, const columns::Column& hand = {});

/// A line that says what is held, or nothing.
std::string hand_text(const columns::Column& hand, const TextStyle& style = {});

/// The first moves that keep par, one a line.
std::string hints_text(const std::vector<puzzle::Move>& moves);

}  // namespace dropforge::view
