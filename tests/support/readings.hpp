// Readings for tests: random ones, and those of the known answers in tests/data/readings.
#pragma once

#include <algorithm>
#include <fstream>
#include <string>

#include <nlohmann/json.hpp>

#include "libgen/core/field.hpp"
#include "libgen/core/random.hpp"

namespace dropforge {

/// Each reading that has named values takes any of them.
template <class Readings>
Readings random_readings(Random& random) {
  Readings readings;
  const auto choose = [&]<class Value>(const Field&, Value& value) {
    if constexpr (std::is_enum_v<Value>)
      value = static_cast<Value>(random.below(static_cast<int>(names_of(value).size())));
  };
  for_each_field(choose, readings);
  return readings;
}

inline nlohmann::json readings_data(const std::string& name) {
  return nlohmann::json::parse(std::ifstream(DROPFORGE_SOURCE_DIR "/tests/data/readings/" + name + ".json"));
}

template <class Readings>
Readings readings_in(const nlohmann::json& holder) {
  Readings readings;
  const auto read = [&]<class Value>(const Field& field, Value& value) {
    const auto given = holder.value("readings", nlohmann::json::object()).value(field.name, nlohmann::json());
    if (given.is_null()) return;
    if constexpr (std::is_enum_v<Value>) {
      const auto names = names_of(value);
      value = static_cast<Value>(std::ranges::find(names, given.template get<std::string>()) - names.begin());
    } else {
      value = given.template get<Value>();
    }
  };
  for_each_field(read, readings);
  return readings;
}

}  // namespace dropforge
