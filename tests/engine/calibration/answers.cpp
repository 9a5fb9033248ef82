#include "tests/engine/calibration/answers.hpp"

#include <algorithm>
#include <vector>

namespace dropforge::calibration {

Json with_answers(Json played, const Json& values, const std::function<Json(const nlohmann::json&)>& play) {
  std::vector<nlohmann::json> settings(1);
  for (const auto& [name, its] : values.items()) {
    for (nlohmann::json& setting : std::exchange(settings, {})) {
      for (const Json& value : its) {
        setting["readings"][name] = value;
        settings.push_back(setting);
      }
    }
  }
  std::vector<Json> outcomes;
  std::vector<std::ptrdiff_t> table;
  for (const nlohmann::json& setting : settings) {
    const Json outcome = play(setting);
    table.push_back(std::ranges::find(outcomes, outcome) - outcomes.begin());
    if (table.back() == std::ssize(outcomes)) outcomes.push_back(outcome);
  }

  played["by"] = Json::array();
  std::size_t stride = table.size();
  for (const auto& [name, its] : values.items()) {
    stride /= its.size();
    bool matters = false;
    std::vector<std::ptrdiff_t> under_default;
    for (std::size_t row = 0; row < table.size(); ++row) {
      const std::size_t value = row / stride % its.size();
      matters = matters || table[row] != table[row - value * stride];
      if (value == 0) under_default.push_back(table[row]);
    }
    matters ? played["by"].push_back(name) : table.swap(under_default);
  }
  played["table"] = table;
  played["outcomes"] = outcomes;
  return played;
}

}  // namespace dropforge::calibration
