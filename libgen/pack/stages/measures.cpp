#include "libgen/pack/stages/measures.hpp"

#include <algorithm>

#include "libgen/core/deadline.hpp"
#include "libgen/pack/stages/metrics_json.hpp"

namespace dropforge::pack {

void measure_stage(const Stage& stage, const StageWishes& wishes, const puzzle::SolveLimits& limits,
                   StageAnswer& answer, Result& result) {
  const Deadline deadline(limits.seconds);
  const bool claims = stage.metrics && claims_metrics(*stage.metrics);
  if (wishes.metrics || claims) {
    answer.metrics = puzzle::measure(stage.puzzle, answer.lower_bound, limits);
    const MetricsVerdict verdict = claims ? check_metrics(*stage.metrics, *answer.metrics) : MetricsVerdict{};
    for (const std::string& message : verdict.wrong) {
      wishes.mend ? result.warn("wrong-metric", message) : result.fail("wrong-metric", message);
    }
    for (const std::string& message : verdict.undecided) result.undecided("search-limit", message);
    // Figures that a limit cut short do not replace ones that may well be right.
    answer.has_better_metrics = !verdict.wrong.empty() || (wishes.metrics && verdict.undecided.empty());
  }
  if (wishes.hints) {
    puzzle::SolveLimits left = limits;
    left.seconds = std::max(0.0, deadline.seconds_left());
    answer.hints = puzzle::find_hints(stage.puzzle, answer.solution.value(), left, answer.hand);
    if (answer.hints->stopped_by != Limit::none) {
      result.undecided("search-limit", fmt::format("{} stopped the search for hints, so there may be more",
                                                   limit_name(answer.hints->stopped_by)));
    } else if (!answer.hints->has_all_moves) {
      result.warn("too-many-hints",
                  "too many moves keep par to list them all; hintBoards has every board that they leave");
    }
  }
}

}  // namespace dropforge::pack
