#include "libgen/puzzle/readings/dependence.hpp"

#include <algorithm>

#include "libgen/puzzle/moves/play.hpp"
#include "libgen/puzzle/readings/choices.hpp"

namespace dropforge::puzzle {
namespace {

/// The first two readings, of two values each.
constexpr ReadingMask kTimingReadings = 0b11;

}  // namespace

std::vector<columns::DropReadings> other_timings(const Puzzle& puzzle) {
  const ReadingMask in_play = readings_in_play(puzzle.board) & kTimingReadings;
  std::vector<columns::DropReadings> others;
  for (ReadingMask changed = in_play; changed != 0; changed = (changed - 1) & in_play) {
    Choice choice = choice_of(puzzle.readings);
    choice[0] ^= changed & 1U;
    choice[1] ^= changed >> 1;
    others.push_back(readings_of(choice));
  }
  return others;
}

bool is_steady(Puzzle puzzle, const Solution& solution) {
  return std::ranges::all_of(other_timings(puzzle), [&](const columns::DropReadings& readings) {
    puzzle.readings = readings;
    return clears(puzzle, solution);
  });
}

std::vector<std::string_view> depends_on(Puzzle puzzle, const Solution& solution) {
  const bool steady = is_steady(puzzle, solution);
  const Choice own = choice_of(puzzle.readings);
  const ReadingMask in_play = readings_in_play(puzzle.board) & (steady ? ~kTimingReadings : ~0U);
  ReadingMask needed = 0;
  for (std::size_t i = 0; i < kReadingCount; ++i) {
    Choice other = own;
    for (other[i] = 0; other[i] < all_readings()[i].values && ((in_play >> i) & 1U) != 0; ++other[i]) {
      puzzle.readings = readings_of(other);
      if (other != own && !clears(puzzle, solution)) needed |= 1U << i;
    }
  }
  if (!steady && (needed & kTimingReadings) == 0) needed |= kTimingReadings;

  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < kReadingCount; ++i) {
    if (((needed >> i) & 1U) != 0) names.push_back(all_readings()[i].name);
  }
  return names;
}

}  // namespace dropforge::puzzle
