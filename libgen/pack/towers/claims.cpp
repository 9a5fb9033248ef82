#include "libgen/pack/towers/claims.hpp"

#include <cmath>
#include <string>
#include <type_traits>

#include "libgen/core/text.hpp"
#include "libgen/pack/towers/recipe.hpp"
#include "libgen/tower/simulation/measures.hpp"

namespace dropforge::pack {
namespace {

using namespace tower;

constexpr double kTolerance = 1e-3;

template <class T>
bool agrees(const T& claimed, const std::optional<T>& actual) {
  if constexpr (std::is_same_v<T, double>) {
    return actual && std::abs(claimed - *actual) < kTolerance;
  } else {
    return claimed == actual;
  }
}

template <class T>
std::string mismatch(std::string_view name, const T& claimed, const std::optional<T>& actual) {
  return actual ? fmt::format("metrics.{} is {}, not {}", name, *actual, claimed)
                : fmt::format("metrics.{} is given as {}, but this tower has none", name, claimed);
}

/// Calls wrong(message) for each claim that differs from a metric in `actual`.
template <class Wrong>
void compare(const TowerMetrics& claimed, const TowerMetrics& actual, Wrong wrong) {
  for_each_field(
      [&](const Field& field, const auto& claim, const auto& value) {
        if (claim && value && !agrees(*claim, value)) wrong(mismatch(field.name, *claim, value));
      },
      claimed, actual);
}

/// The first part of the level that differs from the one generated, or nothing.
std::optional<std::string> difference(const TowerRecord& record, const TowerLevel& level,
                                      std::optional<int>& floor) {
  if (record.seed.value_or(level.seed) != level.seed) return "seed";
  if (record.difficulty.value_or(level.difficulty) != level.difficulty) return "difficulty";
  std::optional<std::string> found;
  const auto note = [&](const std::string& prefix) {
    return [&found, prefix](const Field& field, const auto& ours, const auto& theirs) {
      if (!found && ours != theirs) found = prefix + std::string(field.name);
    };
  };
  const auto& layers = level.config.layers;
  for (std::size_t i = 0; !found && i < std::min(layers.size(), record.config.layers.size()); ++i) {
    if (layers[i] == record.config.layers[i]) continue;
    for_each_field(note(fmt::format("config.layers[{}].", i)), layers[i], record.config.layers[i]);
    floor = static_cast<int>(i);
  }
  for_each_field(note("config."), level.config, record.config);
  if (found) return found;
  if (record.replay && (record.replay != level.replay || record.second_replay)) return "the solution";
  for_each_field(
      [&](const Field& field, const auto& claim, const auto& value) {
        if (!found && claim && value && !agrees(*claim, value)) found = fmt::format("metrics.{}", field.name);
      },
      record.metrics, level.metrics);
  return found;
}

}  // namespace

bool is_time(double claimed, Ticks ticks) { return agrees(claimed, std::optional(seconds(ticks))); }

void check_tower_measures(const TowerRecord& record, const Course& course, Result& result) {
  TowerMetrics actual = measure(course);
  // Phases that differ by 0.1 in decimal count or not as the writer's rounding had it.
  const std::optional<int> changes = record.metrics.rotation_changes;
  if (changes && changes != actual.rotation_changes &&
      *changes >= count_rotation_changes(record.config, 0.1 + 1e-12) &&
      *changes <= count_rotation_changes(record.config, 0.1 - 1e-12)) {
    actual.rotation_changes = changes;
  }
  compare(record.metrics, actual,
          [&](std::string message) { result.fail("wrong-metric", std::move(message)); });

  std::optional<Difficulty> difficulty = record.difficulty;
  if (!difficulty && record.parameters) difficulty = record.parameters->difficulty;
  const int idle = actual.idle_cleared.value_or(0);
  if (difficulty && !idle_rule_holds(*difficulty, idle, course.floors())) {
    result.fail("idle-play",
                fmt::format("idle play clears {} of {} floors, and a {} level may give it at most 65%", idle,
                            course.floors(), name_of(*difficulty)));
  }
}

void check_tower_grade(const TowerRecord& record, const Course& course, const Origin& origin,
                       const Limits& limits, Result& result) {
  const TowerMetrics& claimed = record.metrics;
  const auto wrong = [&](std::string message) { result.fail("wrong-metric", std::move(message)); };
  const auto out_of_reach = [&](std::string_view name, const char* why) {
    result.undecided("metric-undecided", fmt::format("metrics.{} could not be computed: {}", name, why));
  };
  const auto expect_none = [&](std::string_view name, const auto& claim, const auto& value, auto report) {
    if (claim && !value) report(mismatch(name, *claim, value));
  };

  if (claimed.narrowest_window || claimed.narrowest_window_seconds || claimed.narrowest_floor) {
    TowerMetrics actual;
    measure_narrowest_window(course, actual);
    compare(claimed, actual, wrong);
    expect_none("narrowestWindow", claimed.narrowest_window, actual.narrowest_window, wrong);
    expect_none("narrowestWindowSeconds", claimed.narrowest_window_seconds, actual.narrowest_window_seconds,
                wrong);
    expect_none("narrowestFloor", claimed.narrowest_floor, actual.narrowest_floor, wrong);
  }
  if (claimed.win_rate || claimed.deadliest_floor) {
    // The simulated player belongs to the generator's version, so another version's figures may differ.
    const auto differs = [&](const std::string& message) {
      const std::optional<std::string> other = origin.other_generator(kTowerGenerator);
      other ? result.undecided("generator-changed", fmt::format("{}, but {}", message, *other))
            : wrong(message);
    };
    TowerMetrics actual;
    if (const char* why = limit_met_by([&] { measure_win_rate(course, actual, limits); })) {
      out_of_reach("winRate", why);
    } else {
      compare(claimed, actual, differs);
      expect_none("deadliestFloor", claimed.deadliest_floor, actual.deadliest_floor, differs);
    }
  }
  if (claimed.best_time) {
    TowerMetrics actual;
    const char* why = limit_met_by([&] { measure_best_time(course, actual, limits); });
    why == nullptr ? compare(claimed, actual, wrong) : out_of_reach("bestTime", why);
  }
}

void check_tower_reproduces(const TowerRecord& record, const Origin& origin, Result& result) {
  if (!record.parameters) {
    result.warn("no-parameters", "the level has no parameters, so it was not generated again");
    return;
  }
  if (record.is_mended)
    return result.warn("mended",
                       "the level was changed after it was generated, so it was not generated again");
  std::string problem;
  std::optional<int> floor;
  try {
    auto part = difference(record, generate_drop_tower(*record.parameters, record.recorded_readings), floor);
    // A level made under the defaults may have been given readings since.
    if (part && record.recorded_readings != TowerReadings{}) {
      std::optional<int> ignored;
      if (!difference(record, generate_drop_tower(*record.parameters), ignored)) part.reset();
    }
    if (part) problem = fmt::format("its parameters give another level: {} differs", *part);
  } catch (const Error& error) {
    problem = fmt::format("its parameters give no level: {}", error.what());
  }
  const std::optional<std::string> other = origin.other_generator(kTowerGenerator);
  if (other && problem.empty()) {
    result.warn("generator-changed", fmt::format("{}, which gives the same level", *other));
  } else if (other) {
    result.undecided("generator-changed", fmt::format("{}, whose layouts differ; {}", *other, problem));
  } else if (!problem.empty()) {
    if (!origin.generator) problem += " (the file names no generator, and only towergen's levels reproduce)";
    if (!result.failed_floor) result.failed_floor = floor;
    result.fail("not-reproduced", problem);
  }
}

}  // namespace dropforge::pack
