// How many colours rainbows could give a line. The count errs on the generous side, which keeps the bound low
// enough. It needs kOneColourAThrow, by which pieces that are not thrown keep their order.
#pragma once

#include <array>
#include <span>

#include "libgen/puzzle/bounds/colour_census.hpp"

namespace dropforge::puzzle {

/// The most colours with no line of their own that rainbows can give one, without those colours being thrown.
template <class Bits>
int colours_served(std::span<const ColourFacts<Bits>> colours, Bits rainbows, int length) {
  std::array<int, columns::kMaxColours> lacking{};
  int lineless = 0;
  ColumnMask any_above = 0;
  ColumnMask any_below = 0;
  ColumnMask serving_two = 0;
  for (const ColourFacts<Bits>& colour : colours) {
    if (colour.has_line) continue;
    const Bits body = colour.body;
    int tallest = 0;
    for (Bits cells = body; cells.any(); cells = cells.without_top()) ++tallest;
    lacking[lineless++] = length - tallest;
    const ColumnMask above =
        columns_holding(body | rainbows, length) & (body & rainbows.from_bottom_up()).columns();
    const ColumnMask below = (body & rainbows.from_top_down()).columns();
    serving_two |= (above & any_below) | (below & any_above);
    any_above |= above;
    any_below |= below;
  }
  // A rainbow lies in two lines only between two colours, and all that hangs under a thrown one was thrown.
  int supply = rainbows.count() + (rainbows & Bits::whole_columns(serving_two)).count();
  int served = 0;
  for (int lack = 1; lack <= supply; ++lack) {
    for (int i = 0; i < lineless && lack <= supply; ++i) {
      if (lacking[i] == lack) supply -= lack, ++served;
    }
  }
  return served;
}

}  // namespace dropforge::puzzle
