#include "libgen/pack/select/filter.hpp"

#include <cmath>
#include <limits>

#include "libgen/core/text.hpp"
#include "libgen/io/real_number.hpp"

namespace dropforge::pack {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

std::optional<double> finite_number_in(std::string_view text) {
  const std::optional<double> number = real_number_in(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

double require_number(std::string_view text) {
  const std::optional<double> number = finite_number_in(text);
  if (!number) throw Error("{} is no number", in_quotes(text));
  return *number;
}

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

std::optional<Json> look_up(const Json& level, std::string_view name) {
  for (const std::optional<Json>& object :
       {level.peek("metrics"), std::optional(level), level.peek("config")}) {
    const std::optional<Json> value = object ? object->peek(name) : std::nullopt;
    if (value && !value->is_null()) return value;
  }
  return std::nullopt;
}

}  // namespace

Condition::Condition(std::string_view text) : text_(text), low_(-kInfinity), high_(kInfinity) {
  const std::size_t start = std::min(text.find_first_of("<>=!"), text.size());
  const std::size_t end = std::min(text.find_first_not_of("<>=!", start), text.size());
  const std::string_view relation = text.substr(start, end - start);
  const std::string_view word = trimmed(text.substr(end));
  name_ = trimmed(text.substr(0, start));
  word_ = word;
  negated_ = relation == "!=";
  const bool equality = negated_ || relation == "=" || relation == "==";
  const bool order = relation == "<" || relation == "<=" || relation == ">" || relation == ">=";
  if (name_.empty() || word.empty() || !(equality || order)) {
    throw Error("{} is no condition; write one such as par=4..6, 'winRate>=0.5' or kinds=ice",
                in_quotes(text));
  }

  is_numeric_ = true;
  if (order) {
    const bool below = relation[0] == '<';
    const double limit = require_number(word);
    (below ? high_ : low_) =
        relation.size() == 2 ? limit : std::nextafter(limit, below ? -kInfinity : kInfinity);
  } else if (const std::size_t dots = word.find(".."); dots != std::string_view::npos) {
    if (dots > 0) low_ = require_number(word.substr(0, dots));
    if (dots + 2 < word.size()) high_ = require_number(word.substr(dots + 2));
    if (low_ > high_) throw Error("{} is above {}; write the lower end first", low_, high_);
  } else if (const std::optional<double> number = finite_number_in(word)) {
    low_ = high_ = *number;
  } else {
    is_numeric_ = false;
  }
}

bool Condition::matches(const Json& value) const {
  if (value.is_array()) {
    bool held = false;
    for (const Json item : value.array()) held = held || matches(item);
    return held;
  }
  if (value.is_number() && is_numeric_) return low_ <= value.number() && value.number() <= high_;
  if (value.is_boolean() && (word_ == "true" || word_ == "false"))
    return value.boolean() == (word_ == "true");
  if (value.is_string() && (!is_numeric_ || low_ == high_)) return value.string() == word_;
  value.fail("it is {}, which cannot be compared as in {}", printable(value.dump().substr(0, 40)),
             in_quotes(text_));
}

std::optional<bool> Condition::is_met_by(const Json& level) const {
  const std::optional<Json> value = look_up(level, name_);
  if (!value) return std::nullopt;
  return matches(*value) != negated_;
}

}  // namespace dropforge::pack
