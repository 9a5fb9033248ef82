// What a board is made of, and whether a line rests on it.
#pragma once

#include <algorithm>
#include <array>

#include "libgen/columns/board.hpp"

namespace dropforge::puzzle {

struct Inventory {
  explicit Inventory(const columns::Board& board) {
    for (const columns::Column& column : board) {
      for (const columns::Piece piece : column) add(piece, 1);
    }
  }

  void add(columns::Piece piece, int count) {
    pieces += count;
    of_kind[static_cast<std::size_t>(piece.kind)] += count;
    if (piece.colour != columns::kNoColour) of_colour[static_cast<std::uint8_t>(piece.colour)] += count;
  }

  int operator[](columns::DropKind kind) const { return of_kind[static_cast<std::size_t>(kind)]; }
  int colours() const {
    return static_cast<int>(std::ranges::count_if(of_colour, [](int count) { return count > 0; }));
  }

  int pieces = 0;
  std::array<int, columns::kDropKinds.size()> of_kind{};
  std::array<int, columns::kMaxColours> of_colour{};  ///< Normals, specials and colour ice.
};

/// Whether the column shows `length` pieces of one colour in a row. Rainbows count as any colour, and
/// specials as their own under every rule, since that is how they look.
inline bool has_resting_line(const columns::Column& column, int length) {
  using columns::DropKind;
  int run = 0;
  int rainbows = 0;  // At the end of the run.
  int colour = columns::kNoColour;
  for (const columns::Piece piece : column) {
    if (piece.kind == DropKind::rainbow) {
      ++run;
      ++rainbows;
    } else {
      const bool matches = piece.colour != columns::kNoColour && piece.kind != DropKind::colour_ice;
      run = !matches ? 0 : 1 + (piece.colour == colour ? run : rainbows);
      rainbows = 0;
      colour = static_cast<std::uint8_t>(piece.colour);
    }
    if (run >= length) return true;
  }
  return false;
}

}  // namespace dropforge::puzzle
