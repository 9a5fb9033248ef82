#include "libgen/puzzle/puzzle.hpp"

#include "libgen/columns/records/config_fields.hpp"
#include "libgen/columns/validation.hpp"
#include "libgen/core/error.hpp"

namespace dropforge::puzzle {

void validate(const Puzzle& puzzle) {
  const int cols = static_cast<int>(std::min<std::size_t>(puzzle.board.size(), columns::kMaxCount));
  columns::validate_field(cols, puzzle.rows, puzzle.rules);
  CheckRange{}(Field{"readings"}, puzzle.readings);
  CheckRange{}(Field{"timing"}, puzzle.timing);
  for (int col = 0; col < cols; ++col) {
    const columns::Column& column = puzzle.board[col];
    if (std::ssize(column) > puzzle.rows) {
      throw Error("column {} has {} pieces, but rows is {}", col, column.size(), puzzle.rows);
    }
    for (int row = 0; row < std::ssize(column); ++row) {
      try {
        columns::validate_piece(column[row], columns::kMaxColours, "the piece");
      } catch (const Error& error) {
        throw Error("row {}, column {}: {}", row, col, error.what());
      }
    }
  }
}

}  // namespace dropforge::puzzle
