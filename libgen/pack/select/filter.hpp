// A condition on a level, such as "par>=4", "winRate=0.4..0.6", "kinds=ice" or "greedyClears=false".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "libgen/json/json.hpp"

namespace dropforge::pack {

class Condition {
 public:
  /// Throws if the text is no condition.
  explicit Condition(std::string_view text);

  /// The name is looked up in the level's `metrics`, then in the level, then in its `config`. A list meets a
  /// condition with `=` if it holds the value. Nothing if the level has no such member.
  std::optional<bool> is_met_by(const Json& level) const;

  const std::string& text() const { return text_; }
  const std::string& name() const { return name_; }

 private:
  bool matches(const Json& value) const;

  std::string text_;
  std::string name_;
  std::string word_;  ///< What follows the operator.
  bool negated_ = false;
  bool is_numeric_ = false;
  double low_;  ///< Both ends are included.
  double high_;
};

}  // namespace dropforge::pack
