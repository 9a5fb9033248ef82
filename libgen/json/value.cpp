// Json's getters for scalars and arrays, and the errors that they give.
#include <algorithm>
#include <cctype>
#include <cmath>

#include "libgen/core/text.hpp"
#include "libgen/json/parsed.hpp"

namespace dropforge::pack {
namespace {

namespace dom = simdjson::dom;
using detail::JsonHandle;
using detail::ParsedJson;

dom::array::iterator iterator_at(JsonHandle place) { return std::bit_cast<dom::array::iterator>(place); }

/// The steps from `from` down to `target`, if it lies there.
std::optional<std::string> steps_to(dom::element from, JsonHandle target) {
  if (std::bit_cast<JsonHandle>(from) == target) return "";
  if (dom::array array; from.get(array) == simdjson::SUCCESS) {
    std::size_t index = 0;
    for (const dom::element child : array) {
      if (const auto rest = steps_to(child, target)) return fmt::format("[{}]{}", index, *rest);
      ++index;
    }
  } else if (dom::object object; from.get(object) == simdjson::SUCCESS) {
    for (const auto [key, child] : object) {
      if (const auto rest = steps_to(child, target)) return path_step(key) + *rest;
    }
  }
  return std::nullopt;
}

std::string describe(const Json& value) {
  if (value.is_object()) return "an object";
  if (value.is_array()) return "an array of " + counted(value.array().size(), "item");
  if (value.is_string()) return "the string " + in_quotes(value.string());
  return value.is_number() ? fmt::format("{}", value.number()) : value.dump();
}

/// " from 2 to 40", " of at least 1" or nothing, leaving out an end that is only the limit of the type.
template <class Number>
std::string range_text(Number low, Number high, bool has_low, bool has_high) {
  if (has_low && has_high) return fmt::format(" from {} to {}", low, high);
  if (has_low) return fmt::format(" of at least {}", low);
  return has_high ? fmt::format(" of at most {}", high) : "";
}

}  // namespace

std::string path_step(std::string_view key) {
  const bool plain = !key.empty() && key.size() < 40 &&
                     std::all_of(key.begin(), key.end(), [](unsigned char c) { return std::isalpha(c); });
  return plain ? fmt::format(".{}", key) : fmt::format("[{}]", in_quotes(key));
}

bool Json::is_null() const { return ParsedJson::element(*this).is_null(); }
bool Json::is_boolean() const { return ParsedJson::element(*this).is_bool(); }
bool Json::is_number() const { return ParsedJson::element(*this).is_number(); }
bool Json::is_string() const { return ParsedJson::element(*this).is_string(); }
bool Json::is_array() const { return ParsedJson::element(*this).is_array(); }
bool Json::is_object() const { return ParsedJson::element(*this).is_object(); }

bool Json::boolean() const {
  bool value = false;
  if (ParsedJson::element(*this).get(value) != simdjson::SUCCESS) expected("true or false");
  return value;
}

double Json::number(double low, double high) const {
  double value = 0;
  if (ParsedJson::element(*this).get(value) == simdjson::SUCCESS && value >= low && value <= high)
    return value;
  constexpr double kMax = std::numeric_limits<double>::max();
  expected("a number" + range_text(low, high, low > -kMax, high < kMax));
}

std::int64_t Json::integer64(std::int64_t low, std::int64_t high) const {
  const dom::element element = ParsedJson::element(*this);
  std::int64_t value = 0;
  bool whole = element.get(value) == simdjson::SUCCESS;
  double real = 0;
  if (!whole && element.get(real) == simdjson::SUCCESS && std::abs(real) < 0x1p63) {
    value = static_cast<std::int64_t>(real);
    whole = static_cast<double>(value) == real;
  }
  if (whole && value >= low && value <= high) return value;
  using Int = std::numeric_limits<int>;
  const bool huge = element.is_number() && std::abs(number()) > Int::max();
  expected("a whole number" + range_text(low, high, huge || low != Int::min(), huge || high != Int::max()));
}

std::string_view Json::string() const {
  std::string_view value;
  if (ParsedJson::element(*this).get(value) != simdjson::SUCCESS) expected("a string");
  return value;
}

std::size_t Json::choice_index(std::span<const std::string_view> names) const {
  if (std::string_view value; ParsedJson::element(*this).get(value) == simdjson::SUCCESS) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (value == names[i]) return i;
    }
  }
  std::string list;
  for (std::size_t i = 0; i < names.size(); ++i) {
    list += fmt::format("{}\"{}\"", i == 0 ? "" : i + 1 == names.size() ? " or " : ", ", names[i]);
  }
  expected(list);
}

JsonArray Json::array(std::size_t min_size, std::size_t max_size) const {
  if (ParsedJson::element(*this).is_array()) {
    const JsonArray values(*this);
    if (values.size() >= min_size && values.size() <= max_size) return values;
  }
  if (max_size == SIZE_MAX)
    expected(min_size == 0 ? "an array" : "an array of at least " + counted(min_size, "item"));
  if (min_size == max_size) expected("an array of " + counted(max_size, "item"));
  expected(fmt::format("an array of {} to {}", min_size, counted(max_size, "item")));
}

void Json::read_tuple(std::span<Json> values) const {
  auto place = iterator_at(array(values.size(), values.size()).begin_.place_);
  for (Json& value : values) {
    value = document_->view(*place);
    ++place;
  }
}

std::string Json::dump() const { return simdjson::to_string(ParsedJson::element(*this)); }

std::string Json::path() const {
  const std::string path = document_->path + steps_to(document_->dom.root(), element_).value_or("");
  return path.starts_with('.') ? path.substr(1) : path;
}

void Json::fail_with(std::string_view cause) const {
  const auto part = [](const std::string& text) { return text.empty() ? text : text + ": "; };
  throw Error("{}{}{}", part(document_->file), part(path()), cause);
}

void Json::expected(std::string_view what) const { fail("must be {}, not {}", what, describe(*this)); }

JsonArray::JsonArray(const Json& array) {
  const dom::array values = ParsedJson::element(array).get_array().value_unsafe();
  begin_.document_ = end_.document_ = array.document_;
  begin_.place_ = std::bit_cast<JsonHandle>(values.begin());
  end_.place_ = std::bit_cast<JsonHandle>(values.end());
  constexpr std::size_t kSaturatedSize = 0xffffff;  // simdjson stops counting here.
  size_ = values.size() < kSaturatedSize ? values.size() : std::distance(values.begin(), values.end());
}

Json JsonArray::Iterator::operator*() const { return document_->view(*iterator_at(place_)); }

JsonArray::Iterator& JsonArray::Iterator::operator++() {
  place_ = std::bit_cast<JsonHandle>(++iterator_at(place_));
  return *this;
}

void JsonArray::read_choices(std::span<const std::string_view> names, unsigned char* into) const {
  std::size_t last = 0;  // Sectors come in runs, so the last choice is the likeliest.
  const auto end = iterator_at(end_.place_);
  for (auto place = iterator_at(begin_.place_); place != end; ++place) {
    std::string_view value;
    if ((*place).get(value) != simdjson::SUCCESS || value != names[last]) {
      last = begin_.document_->view(*place).choice_index(names);
    }
    *into++ = static_cast<unsigned char>(last);
  }
}

}  // namespace dropforge::pack
