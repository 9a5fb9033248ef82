// Edits of one or two cells that mend or sharpen a stage. Each is proved by solve(); this only lists them.
#pragma once

#include <functional>
#include <vector>

#include "libgen/core/field.hpp"
#include "libgen/puzzle/solver.hpp"

namespace dropforge::puzzle {

enum class Goal : std::uint8_t { solvable, harder, unique };
constexpr Names<3> names_of(Goal) { return {"solvable", "harder", "unique"}; }

struct CellEdit {
  int col = 0;
  int row = 0;
  std::optional<columns::Piece> piece;  ///< Nothing empties the cell.
};

struct Suggestion {
  std::vector<CellEdit> edits;
  columns::Board board;
  Solution solution;  ///< Optimal.
};

struct Suggestions {
  std::vector<Suggestion> found;
  /// No limit ended the search, so if it found fewer than it was asked for there are no more.
  bool is_complete = true;
};

struct SuggestRequest {
  Goal goal = Goal::solvable;
  int par = 0;  ///< The stage's, for `harder` and `unique`. Neither lowers it.
  std::size_t most = 5;
  SolveLimits limits = {};
  /// The caller's own test of one that meets the goal.
  std::function<bool(const Suggestion&)> accepts = [](const Suggestion&) { return true; };
};

/// A cell may be emptied if it ends its column, or take a normal of a colour on the board, and two pieces may
/// change places. Single edits come first. None leaves a resting line in a column that had none.
Suggestions suggest(const Puzzle& puzzle, const SuggestRequest& request);

}  // namespace dropforge::puzzle
