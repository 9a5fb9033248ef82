// Stages from text, and what a move's playback says of it.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "libgen/columns/legend.hpp"
#include "libgen/puzzle/moves/play.hpp"

namespace dropforge::puzzle::testing {

inline Puzzle stage_from(const std::vector<std::string>& rows, int cols = 8) {
  return {columns::parse_board(columns::BoardFormat{.cols = cols, .colours = 6}, rows)};
}

inline int chain_of(const PlayedMove& move) {
  const PlayedInput& last = move.inputs.back();
  const auto clears = [](const PlayedWave& wave) { return !wave.report.clears.empty(); };
  return last.is_throw ? static_cast<int>(std::ranges::count_if(last.waves, clears)) : 0;
}

columns::Board to_columns(const auto& bits, int cols) {
  columns::Board board(cols);
  for (int col = 0; col < cols; ++col) {
    for (int row = 0; row < bits.height(col); ++row) board[col].push_back(bits.piece_at(col, row));
  }
  return board;
}

}  // namespace dropforge::puzzle::testing
