#include "libgen/pack/stages/metrics_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "libgen/core/text.hpp"
#include "libgen/json/writer.hpp"

namespace dropforge::pack {
namespace {

using puzzle::Count;
using puzzle::StageMetrics;
using Names = std::vector<std::string_view>;

/// Lists the counts that a limit stopped.
constexpr std::string_view kLowerBounds = "lowerBounds";

/// The one table of the metrics' names, in the order of a file.
template <class Visit>
void for_each_metric(const StageMetrics& metrics, Visit&& visit) {
  visit("difficulty", metrics.difficulty);
  visit("pieces", std::optional(metrics.pieces));
  visit("colours", std::optional(metrics.colours));
  visit("kinds", metrics.kinds);
  visit("firstMoves", metrics.first_moves);
  visit("optimalFirstMoves", metrics.optimal_first_moves);
  visit("optimalSolutions", metrics.optimal_solutions);
  visit("longestChain", metrics.longest_chain);
  visit("quietThrows", metrics.quiet_throws);
  visit("greedyClears", metrics.greedy_clears);
  visit("assumes", metrics.assumes);
}

/// A value as JSON, or nothing for an unknown one.
std::string text_of(const Count& count) { return std::to_string(count.value); }
std::string text_of(const Names& names) { return JsonWriter().array(names).take(); }
template <class Value>
std::string text_of(const std::optional<Value>& value) {
  return value ? JsonWriter().value(*value).take() : "";
}

Names read_names(const Json& json) {
  Names names;
  for (const Json name : json.array()) names.push_back(name.string());
  return names;
}

/// Holds each recorded metric against the measured one. Its second argument tells the type to read.
class Comparison {
 public:
  explicit Comparison(const Json& recorded, Limit stopped_by = Limit::none)
      : recorded_(recorded.object(stage_metric_keys())), stopped_by_(stopped_by) {
    if (const auto listed = recorded_.find(kLowerBounds)) lower_bounds_ = read_names(*listed);
  }

  template <class Measured>
  void operator()(std::string_view name, const Measured& measured) {
    const std::optional<Json> claim = recorded_.find(name);
    if (!claim) return;
    has_claims = true;
    compare(name, *claim, measured);
  }

  MetricsVerdict verdict;
  bool has_claims = false;

 private:
  void compare(std::string_view name, const Json& claim, const std::optional<int>& measured) {
    compare_text(name, std::to_string(claim.integer(0)), text_of(measured));
  }
  void compare(std::string_view name, const Json& claim, const std::optional<bool>& measured) {
    compare_text(name, text_of(std::optional(claim.boolean())), text_of(measured));
  }
  void compare(std::string_view name, const Json& claim, const Names& measured) {
    const Names claimed = read_names(claim);
    if (!std::ranges::is_permutation(claimed, measured))
      compare_text(name, text_of(claimed), text_of(measured));
  }

  void compare(std::string_view name, const Json& claim, const Count& measured) {
    const Count claimed{claim.integer(0), !std::ranges::contains(lower_bounds_, name)};
    if (claimed.exact ? claimed == measured : claimed.value <= measured.value) return;
    const auto in_words = [](const Count& count) {
      return fmt::format("{}{}", count.exact ? "" : "at least ", count.value);
    };
    if (measured.exact || claimed.value < measured.value) {
      verdict.wrong.push_back(
          fmt::format("metrics.{} is {}, not {}", name, in_words(measured), in_words(claimed)));
    } else {
      verdict.undecided.push_back(fmt::format("metrics.{} claims {}, but {} stopped the count at {}", name,
                                              in_words(claimed), limit_name(stopped_by_), measured.value));
    }
  }

  void compare_text(std::string_view name, const std::string& claimed, const std::string& measured) {
    if (measured.empty()) {
      verdict.undecided.push_back(
          fmt::format("metrics.{} could not be measured within {}", name, limit_name(stopped_by_)));
    } else if (claimed != measured) {
      verdict.wrong.push_back(fmt::format("metrics.{} is {}, not {}", name, measured, claimed));
    }
  }

  JsonObject recorded_;
  Limit stopped_by_;
  Names lower_bounds_;
};

std::string count_text(const Count& count, std::string_view noun) {
  return (count.exact ? "" : "at least ") + counted(count.value, noun);
}

}  // namespace

const std::vector<JsonKey>& stage_metric_keys() {
  static const std::vector<JsonKey> keys = [] {
    std::vector<JsonKey> names;
    for_each_metric({}, [&](std::string_view name, const auto&) { names.emplace_back(name); });
    names.emplace_back(kLowerBounds);
    return names;
  }();
  return keys;
}

std::string metrics_json(const StageMetrics& metrics, const std::optional<Json>& old) {
  std::vector<std::pair<std::string_view, std::string>> members;
  if (old && old->is_object()) {
    for (const auto& [name, value] : old->members()) members.emplace_back(name, value.dump());
  }
  const auto set = [&](std::string_view name, std::string text) {
    const auto member = std::ranges::find(members, name, &decltype(members)::value_type::first);
    (member == members.end() ? members.emplace_back(name, "") : *member).second = std::move(text);
  };

  Names lower_bounds;
  for_each_metric(metrics, [&]<class Value>(std::string_view name, const Value& value) {
    set(name, text_of(value));
    if constexpr (std::is_same_v<Value, Count>) {
      if (!value.exact) lower_bounds.push_back(name);
    }
  });
  set(kLowerBounds, lower_bounds.empty() ? "" : text_of(lower_bounds));

  JsonWriter out;
  out.begin_object();
  for (const auto& [name, text] : members) {
    if (!text.empty()) out.key(name).raw(text);
  }
  return out.end_object().take();
}

std::string metrics_text(const StageMetrics& metrics) {
  const auto known = [&](const std::string& text) {
    return text.empty() ? fmt::format("unknown within {}", limit_name(metrics.stopped_by)) : text;
  };
  const std::string greedy = !metrics.greedy_clears ? "" : *metrics.greedy_clears ? "yes" : "no";
  const std::pair<std::string_view, std::string> lines[] = {
      {"difficulty", known(text_of(metrics.difficulty))},
      {"first moves", fmt::format("{} of {}", count_text(metrics.optimal_first_moves, "optimal move"),
                                  count_text(metrics.first_moves, "move"))},
      {"solutions", count_text(metrics.optimal_solutions, "optimal solution")},
      {"longest chain", known(text_of(metrics.longest_chain))},
      {"quiet throws", known(text_of(metrics.quiet_throws))},
      {"greedy makes par", known(greedy)},
      {"assumes", metrics.assumes.empty() ? "nothing" : fmt::format("{}", fmt::join(metrics.assumes, ", "))},
  };
  std::string text;
  for (const auto& [label, value] : lines) text += fmt::format("  {:<18}{}\n", label, value);
  return text;
}

bool claims_metrics(const Json& recorded) {
  Comparison comparison(recorded);
  for_each_metric({}, comparison);
  return comparison.has_claims;
}

MetricsVerdict check_metrics(const Json& recorded, const StageMetrics& measured) {
  Comparison comparison(recorded, measured.stopped_by);
  for_each_metric(measured, comparison);
  return std::move(comparison.verdict);
}

}  // namespace dropforge::pack
