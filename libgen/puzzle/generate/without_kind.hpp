// A stage without one kind of piece. A kind matters to a stage if this changes the par or makes it
// unsolvable.
#pragma once

#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::puzzle {

/// Specials and colour ice become normals of their colour. Any other kind is taken out, and columns close up.
Puzzle without_kind(Puzzle puzzle, columns::DropKind kind);

}  // namespace dropforge::puzzle
