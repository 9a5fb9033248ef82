#include "libgen/puzzle/generate/without_kind.hpp"

namespace dropforge::puzzle {

Puzzle without_kind(Puzzle puzzle, columns::DropKind kind) {
  using columns::DropKind;
  for (columns::Column& column : puzzle.board) {
    if (kind == DropKind::special || kind == DropKind::colour_ice) {
      for (columns::Piece& piece : column) {
        if (piece.kind == kind) piece.kind = DropKind::normal;
      }
    } else {
      std::erase_if(column, [&](columns::Piece piece) { return piece.kind == kind; });
    }
  }
  return puzzle;
}

}  // namespace dropforge::puzzle
