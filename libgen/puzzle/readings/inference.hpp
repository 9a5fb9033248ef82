// Finds readings under which stages are what their files claim.
//
// Every combination is a candidate, those with the fewest changes first. A stage is tried once for each
// setting of the readings that it has in play, and a replay of its solution rules most out before any search.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "libgen/puzzle/readings/choices.hpp"
#include "libgen/puzzle/solver.hpp"

namespace dropforge::puzzle {

/// A stage and its claims. With no other, it claims that it can be cleared.
struct Evidence {
  Puzzle puzzle;
  std::optional<int> par;
  std::optional<Solution> solution;
  int throw_limit = 0;    ///< 0 for none.
  ReadingMask fixed = 0;  ///< The readings that stay as the puzzle has them.
};

struct Inference {
  /// The fewest changes that the most stages hold under. No stage fixes another value for any of them.
  columns::DropReadings readings;
  std::size_t wrong = 0;      ///< The stages that do not hold even so.
  std::size_t undecided = 0;  ///< Those that a limit left open.
  /// If none is wrong: bit v of entry i is set unless the stages rule out value v of reading i.
  std::array<unsigned, kReadingCount> possible{};
};

/// The limits are for each stage, over all the readings that it is tried under.
Inference infer_readings(std::span<const Evidence> stages, const SolveLimits& limits);

/// For a stage that fails under its own readings: the nearest under which it is proved to hold.
std::optional<columns::DropReadings> readings_that_hold(const Evidence& stage, const SolveLimits& limits);

}  // namespace dropforge::puzzle
