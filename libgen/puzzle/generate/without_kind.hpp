// A stage without one kind of piece. A kind matters if this changes the par, or leaves none.
#pragma once

#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::puzzle {

/// Specials and colour ice become normals of their colour. Any other kind is taken out, and columns close up.
inline Puzzle without_kind(Puzzle puzzle, columns::DropKind kind) {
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
