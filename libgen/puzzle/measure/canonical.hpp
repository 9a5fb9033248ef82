// Which stages a player would call the same: one is the other mirrored, shifted sideways or recoloured.
#pragma once

#include <cstdint>
#include <vector>

#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::puzzle {

/// The piece as a mirror shows it: arrows that point sideways flip.
constexpr columns::Piece mirrored(columns::Piece piece) {
  using enum columns::ArrowDir;
  if (piece.kind != columns::DropKind::arrow || piece.dir == up || piece.dir == down) return piece;
  return columns::Piece::arrow(piece.dir == left ? right : left);
}

/// Equal for two boards exactly if they are the same in that sense. Size and rules are no part of it.
std::vector<std::uint32_t> canonical_key(const columns::Board& board);

/// A hash of the canonical key.
std::uint64_t fingerprint(const columns::Board& board);

}  // namespace dropforge::puzzle
