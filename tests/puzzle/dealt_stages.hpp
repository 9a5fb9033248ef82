// Seeded random stages, for the tests against the unpruned search and for the benchmarks.
#pragma once

#include <vector>

#include "libgen/core/random.hpp"
#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::puzzle::testing {

using columns::DropKind;

inline const std::vector<DropKind> kOtherKinds = {DropKind::special,    DropKind::rainbow, DropKind::ice,
                                                  DropKind::colour_ice, DropKind::bubble,  DropKind::arrow,
                                                  DropKind::bomb};

inline columns::Piece deal_piece(Random& random, DropKind kind, int colours) {
  if (kind == DropKind::arrow) return columns::Piece::arrow(static_cast<columns::ArrowDir>(random.below(4)));
  if (kind == DropKind::bomb) return columns::Piece::bomb(random.between(1, 3));
  return columns::Piece::of(kind, has_colour(kind) ? random.below(colours) : columns::kNoColour);
}

/// `others` pieces drawn from `kinds`, and normals for the rest, with a line's worth of every colour.
inline columns::Column deal_pieces(Random& random, int pieces, int colours, int match_length,
                                   const std::vector<DropKind>& kinds, int others) {
  columns::Column dealt;
  for (int i = 0; i < others; ++i) dealt.push_back(deal_piece(random, random.pick(kinds), colours));
  for (int i = 0; i + others < pieces; ++i) {
    const bool spare = i >= colours * match_length;
    dealt.push_back(columns::Piece::of(DropKind::normal, spare ? random.below(colours) : i / match_length));
  }
  random.shuffle(dealt);
  return dealt;
}

/// Fills whole rows from the ceiling down, in five colours.
inline Puzzle deal_full_rows(Random& random, int cols, int rows, int pieces,
                             const std::vector<DropKind>& kinds = {}, int others = 0) {
  Puzzle puzzle{columns::Board(cols), rows};
  const columns::Column dealt = deal_pieces(random, pieces, 5, 3, kinds, others);
  for (int i = 0; i < pieces; ++i) puzzle.board[i % cols].push_back(dealt[i]);
  return puzzle;
}

}  // namespace dropforge::puzzle::testing
