// A stage's solution as steps to watch: each grab, each throw, and each wave as it clears and as it rises.
//
// puzzle::play() decides everything. This only follows single pieces through its record, so that a picture
// can move them: piece i is the same piece in every step.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::view {

/// A stage, and what to show on it.
struct ShownStage {
  puzzle::Puzzle puzzle;
  puzzle::Solution solution;
  /// An index into `solution`.
  std::optional<int> failed_throw;
  /// What the check found, where `solution` fails or is longer.
  std::optional<puzzle::Solution> better = {};
};

struct PieceState {
  enum Status : std::uint8_t { resting, held, clearing, gone };

  columns::Piece piece;
  /// Its cell, or the cell that it was last in.
  int col = 0;
  int row = 0;
  Status status = resting;
};

struct StageStep {
  enum Kind : std::uint8_t { start, grab, landing, clear, rise, illegal };

  Kind kind = start;
  int move = -1;  ///< An index into the solution, after the start.
  int col = 0;    ///< Where the player stands.
  std::string caption;
  std::vector<PieceState> pieces;
  std::vector<int> hand;  ///< From its ceiling end. In a landing, what was thrown.
};

struct StageSteps {
  std::vector<StageStep> steps;  ///< The first is the start.
  /// The solution goes on, but is too long to show.
  bool cut_short = false;
};

StageSteps steps_of(const ShownStage& stage);

/// "Grab 1, 3; throw 5".
std::string move_caption(const puzzle::Move& move);

}  // namespace dropforge::view
