// What libgen does in the cases of check-in-engine --calibrate, under every setting of the readings.
#pragma once

#include <functional>

#include <nlohmann/json.hpp>

#include "libgen/core/field.hpp"

namespace dropforge::calibration {

using Json = nlohmann::ordered_json;

/// The values of each reading that has names for them, the default first.
template <class Readings>
Json named_values() {
  Json values;
  const auto add = [&]<class Value>(const Field& field, const Value& value) {
    if constexpr (std::is_enum_v<Value>) values[std::string(field.name)] = names_of(value);
  };
  const Readings readings;
  for_each_field(add, readings);
  return values;
}

/// The case with `by`, `table` and `outcomes`, which scripts/engine/api.d.ts explains. `play` takes an object
/// with the member `readings`.
Json with_answers(Json played, const Json& values, const std::function<Json(const nlohmann::json&)>& play);

/// The probes come first among the cases, since they reach rules that random play seldom does.
Json stage_calibration(const Json& probes);
Json tower_calibration(const Json& probes);

}  // namespace dropforge::calibration
