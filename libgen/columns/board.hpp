// A board as plain values: columns count from the left, rows from the ceiling.
#pragma once

#include <vector>

#include "libgen/columns/piece.hpp"

namespace dropforge::columns {

inline constexpr int kMaxCols = 32;
inline constexpr int kMaxRows = 32;

/// Pieces hanging from the ceiling without gaps, the top one first. A hand has the same order.
using Column = std::vector<Piece>;
using Board = std::vector<Column>;

}  // namespace dropforge::columns
