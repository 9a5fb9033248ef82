// What is known of a stage, whatever its file claims, and how a result tells it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "libgen/pack/result.hpp"
#include "libgen/pack/stage_reader.hpp"
#include "libgen/puzzle/measure/hints.hpp"
#include "libgen/puzzle/measure/metrics.hpp"
#include "libgen/puzzle/reasons/closest.hpp"
#include "libgen/puzzle/solver.hpp"

namespace dropforge::pack {

/// What a caller wants beyond the verdict.
struct StageWishes {
  bool metrics = false;
  bool hints = false;
  /// The right par, solution and metrics are about to be written, so wrong ones are only warnings.
  bool mend = false;
  /// The readings in force have been inferred already, so no message need say how to.
  bool has_inferred = false;
  /// Look for other readings under which a wrong stage holds.
  bool advice = true;
};

struct StageAnswer {
  puzzle::SolveStatus status = puzzle::SolveStatus::undecided;
  int lower_bound = 0;  ///< The par of a solved stage.
  /// The best known, and of those a steady one if there is any. It is the stage's own if that is as good.
  std::optional<puzzle::Solution> solution;
  std::optional<double> seconds;  ///< That the solution takes in the timed game.
  std::string reason;             ///< Why the stage is unsolvable or undecided.

  columns::Column hand;  ///< Held before the first move, in an answer about a later position.

  std::optional<puzzle::ClosestPlay> closest;  ///< Of an unsolvable stage.

  /// The stage's own solution clears it, and is not about to be replaced.
  bool keeps_own_solution = false;
  /// The readings that it then depends on, and otherwise those that `solution` does.
  std::optional<std::vector<std::string_view>> depends_on;

  // Of a solved stage, if they were wished for or claimed.
  std::optional<puzzle::StageMetrics> metrics;
  bool has_better_metrics = false;  ///< They should take the place of the stage's own.
  std::optional<puzzle::Hints> hints;
};

/// "solved", "unsolvable" or "undecided".
std::string_view status_name(puzzle::SolveStatus status);

/// A JSON object of what a solved stage's file should say: its par, its solution and any better metrics.
/// Empty for another stage.
std::string proved_members(const Stage& stage, const StageAnswer& answer);

void write_hints(JsonWriter& out, const puzzle::Hints& hints, const columns::Legend& legend);

/// Sets the result's headline, and its fields: the par or its bounds, the solution, and the setting used.
void describe_answer(const Stage& stage, const StageAnswer& answer, Result& result);

}  // namespace dropforge::pack
