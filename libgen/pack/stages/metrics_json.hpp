// A stage's `metrics` in a file: writing them, telling them, and holding recorded ones against measured ones.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "libgen/json/json.hpp"
#include "libgen/puzzle/measure/metrics.hpp"

namespace dropforge::pack {

/// The members of `metrics` that are ours.
const std::vector<JsonKey>& stage_metric_keys();

/// A JSON object. Where it replaces `old`, the user's own members and the order of keys are kept.
std::string metrics_json(const puzzle::StageMetrics& metrics, const std::optional<Json>& old = {});

/// A few indented lines for people, each ending in a newline.
std::string metrics_text(const puzzle::StageMetrics& metrics);

/// Whether `recorded` holds any metric of ours. Throws if one is misspelt or of the wrong type.
bool claims_metrics(const Json& recorded);

/// Messages such as "metrics.longestChain is 3, not 4".
struct MetricsVerdict {
  std::vector<std::string> wrong;
  std::vector<std::string> undecided;  ///< A limit stopped the measurement short of the claim.
};

/// Checks the metrics that `recorded` has. Throws as claims_metrics() does.
MetricsVerdict check_metrics(const Json& recorded, const puzzle::StageMetrics& measured);

}  // namespace dropforge::pack
