// Proves the par of a stage, or that no play clears it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "libgen/core/deadline.hpp"
#include "libgen/core/error.hpp"
#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::puzzle {

struct SolveLimits {
  double seconds = 60;
  /// For this search's tables. A caller that solves several stages at once shares its memory among them.
  std::size_t memory_bytes = std::size_t{1} << 30;
  /// Lets a hard stage use the idle threads of the calling TBB arena. The answer does not depend on it.
  bool parallel = true;
  /// Optional. Setting it, from any thread, ends the search within milliseconds with what it has so far.
  const CancelFlag* cancel = nullptr;
  /// For solve() alone: the positions that it may expand. On one thread, this limit is the same everywhere.
  std::uint64_t nodes = UINT64_MAX;

  Deadline deadline() const { return Deadline(seconds, cancel); }
};

enum class SolveStatus : std::uint8_t { solved, unsolvable, undecided };

struct SolveResult {
  SolveStatus status = SolveStatus::undecided;
  int lower_bound = 0;               ///< Proved. It is the par of a solved stage.
  std::optional<Solution> solution;  ///< Optimal if solved; the best found, if any, if undecided.
  std::string reason;                ///< In words, why the stage is unsolvable or undecided.
  std::uint64_t nodes = 0;           ///< Positions expanded. Repeatable only on one thread.
  Limit stopped_by = Limit::none;
  /// The search contradicted itself, which is a fault in dropforge. The stage is undecided, with no bound.
  bool is_internal_fault = false;
};

/// Throws for a puzzle that validate() refuses.
/// A stage with a random colour (`?` or `$`) is undecided, and the reason names the cell.
/// A `known` solution that clears the stage saves finding one, and is the one given if it proves optimal.
SolveResult solve(const Puzzle& puzzle, const SolveLimits& limits = {}, std::optional<Solution> known = {});

/// Two results of the search that cannot both be true, such as a solution shorter than a proved bound.
/// Unless the caller gave a wrong par, this is a fault in dropforge, and nothing found for the stage stands.
class Contradiction : public Error {
 public:
  using Error::Error;

  std::string as_fault() const { return fmt::format("{}, which is a bug in dropforge", what()); }
};

}  // namespace dropforge::puzzle
