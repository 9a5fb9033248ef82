// A simple player for tests and benchmarks. It sees only the public state, and makes one move a call.
#pragma once

#include <algorithm>
#include <vector>

#include "libgen/columns/game.hpp"

namespace dropforge::columns::test {

/// Gathers the colour with the most pieces in reach and throws it, or else evens out the columns.
inline void bot_move(DropGame& game) {
  const DropGameState state = game.state();
  std::vector<int> bottom_colour(state.cols, kNoColour);
  std::vector<int> in_reach(game.config().colours);
  for (int col = 0; col < state.cols; ++col) {
    for (int row = state.heights[col] - 1; row >= 0; --row) {
      const DropPieceState shown = game.piece_at(col, row).value_or(DropPieceState{});
      if (shown.piece.kind != DropKind::normal || shown.phase == DropPhase::clearing) break;
      if (bottom_colour[col] != kNoColour && bottom_colour[col] != shown.piece.colour) break;
      bottom_colour[col] = static_cast<unsigned char>(shown.piece.colour);
      ++in_reach[bottom_colour[col]];
    }
  }
  const auto index_of = [](const std::vector<int>& list, auto at) {
    return static_cast<int>(at - list.begin());
  };
  const int best = index_of(in_reach, std::ranges::max_element(in_reach));
  const bool clears = in_reach[best] >= game.config().rules.match_length;
  const int tallest = index_of(state.heights, std::ranges::max_element(state.heights));
  for (int col = 0; col < state.cols; ++col) {
    if (clears ? bottom_colour[col] == best : col == tallest) {
      game.move_to(col);
      game.grab();
    }
  }
  const std::vector<int> heights = game.state().heights;
  game.move_to(index_of(heights, std::ranges::min_element(heights)));
  game.throw_hand();
}

}  // namespace dropforge::columns::test
