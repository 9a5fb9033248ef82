// Pictures of a stage: its board, and its solution as a storyboard with one panel for each throw.
#pragma once

#include <vector>

#include "libgen/view/drawing/piece_art.hpp"
#include "libgen/view/play/stage_steps.hpp"

namespace dropforge::view {

/// Where things are on a drawn board.
struct BoardLayout {
  static constexpr double kCell = 40;
  static constexpr double kCeiling = 26;

  int cols = 0;
  int rows = 0;

  double width() const { return cols * kCell; }
  double height() const { return kCeiling + rows * kCell; }
  /// Of a cell's centre.
  static double x(double col) { return (col + 0.5) * kCell; }
  static double y(double row) { return kCeiling + (row + 0.5) * kCell; }

  /// Held pieces lie in a row below the board, as near to the player as they fit.
  double held_row() const { return rows + 0.15; }
  double held_col(int player_col, std::size_t piece, std::size_t held) const;
};

/// The rows that the pieces of a step reach.
int rows_reached(const StageStep& step);

/// The ceiling with its column numbers, the lanes, and the pieces that hang in a step, over the markup
/// `under`.
Picture draw_board(const BoardLayout& layout, const StageStep& step, PieceSet& pieces,
                   std::string_view under = {});

/// A panel for each throw as it lands, with where its pieces came from and what it clears. Of a solution with
/// more than `max_panels` throws it shows the first ones, or those up to the failure.
std::vector<Picture> draw_throws(const ShownStage& stage, const StageSteps& steps, int max_panels,
                                 PieceSet& pieces);

/// What the marks on those panels mean.
std::vector<Picture> throw_key();

}  // namespace dropforge::view
