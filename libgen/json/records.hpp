// JSON for any record of the grab-throw game that has a table of fields (columns/config_fields.hpp).
// Reading checks types only: the ranges are the game's own to validate.
#pragma once

#include <charconv>
#include <limits>
#include <ranges>

#include "libgen/columns/records/config_fields.hpp"
#include "libgen/json/json.hpp"
#include "libgen/json/writer.hpp"

namespace dropforge::pack {

/// Whole numbers past this are not exact in JavaScript, so 64-bit words travel as hexadecimal strings.
inline constexpr std::int64_t kMaxExactInteger = std::int64_t{1} << 53;

template <class Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;

template <class Value>
void read_value(const Json& json, Value& value);

/// Fields that may be absent, and are, keep what they hold. The field called `skipped` is not read.
template <class Record>
void read_record(const Json& json, Record& record, std::string_view skipped = {}) {
  if constexpr (requires { record.kind; }) {
    if (const auto kind = json.peek("kind"); kind && !kind->is_null()) read_value(*kind, record.kind);
  }
  std::array<JsonKey, JsonObject::kMaxKeys> keys;
  std::size_t count = 0;
  for_each_field(record, [&](std::string_view name, auto&&...) {
    keys[count++] = {name, name == "name" ? JsonKey::label : JsonKey::checked};
  });
  // An unknown rule could change a par unseen. Anywhere else it is the game's own field.
  const OtherKeys others = std::same_as<Record, columns::DropRules> ? OtherKeys::refused : OtherKeys::allowed;
  const JsonObject object = json.object(std::span(keys).first(count), others);

  for_each_field(record, [&]<class Field>(std::string_view name, Field& field, auto... may_be_absent) {
    const std::optional<Json> member = sizeof...(may_be_absent) > 0 ? object.find(name) : object[name];
    if (!member || name == skipped) return;
    if constexpr (std::same_as<Field, double>) {
      if (name == "pushInterval" && member->is_null()) {  // JSON.stringify(Infinity): no rows ever.
        field = std::numeric_limits<double>::infinity();
        return;
      }
    }
    read_value(*member, field);
  });
}

template <class Value>
void read_value(const Json& json, Value& value) {
  if constexpr (columns::HasFields<Value>) {
    read_record(json, value);
  } else if constexpr (std::same_as<Value, bool>) {
    value = json.boolean();
  } else if constexpr (std::same_as<Value, double>) {
    value = json.number();
  } else if constexpr (std::same_as<Value, std::string>) {
    value = json.string();
  } else if constexpr (std::same_as<Value, std::uint64_t>) {
    const std::string_view digits = json.string();
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
    if (error != std::errc() || end != digits.data() + digits.size()) json.fail("must be a hexadecimal word");
  } else if constexpr (std::integral<Value>) {
    using Range = std::numeric_limits<Value>;
    value = static_cast<Value>(json.integer64(std::max<std::int64_t>(Range::min(), -kMaxExactInteger),
                                              std::min<std::int64_t>(Range::max(), kMaxExactInteger)));
  } else if constexpr (std::is_enum_v<Value>) {
    value = json.choice<Value>(names_of(value));
  } else if constexpr (Optional<Value>) {
    value.reset();
    if (!json.is_null()) read_value(json, value.emplace());
  } else if constexpr (std::same_as<Value, columns::Legend>) {
    value.clear();
    for (const auto& [character, piece] : json.members()) read_value(piece, value[std::string(character)]);
  } else {
    value.clear();
    for (const Json item : json.array()) read_value(item, value.emplace_back());
  }
}

template <class Value>
void write_value(JsonWriter& out, const Value& value);

/// The record's members, with no braces. An empty optional that may be absent is left out.
template <class Record>
void write_members(JsonWriter& out, const Record& record) {
  for_each_field(record, [&]<class Field>(std::string_view name, const Field& field, auto... may_be_absent) {
    if constexpr (Optional<Field> && sizeof...(may_be_absent) > 0) {
      if (!field) return;
    }
    write_value(out.key(name), field);
  });
}

template <class Value>
void write_value(JsonWriter& out, const Value& value) {
  if constexpr (columns::HasFields<const Value>) {
    write_members(out.begin_object(), value);
    out.end_object();
  } else if constexpr (std::same_as<Value, std::uint64_t>) {
    out.value(fmt::format("{:016x}", value));
  } else if constexpr (std::is_arithmetic_v<Value> || std::same_as<Value, std::string>) {
    out.value(value);
  } else if constexpr (std::is_enum_v<Value>) {
    out.value(names_of(value).at(static_cast<std::size_t>(value)));
  } else if constexpr (Optional<Value>) {
    value ? write_value(out, *value) : void(out.null());
  } else if constexpr (std::same_as<Value, columns::Legend>) {
    out.begin_object();
    for (const auto& [character, piece] : value) write_value(out.key(character), piece);
    out.end_object();
  } else {
    out.begin_array();
    for (const auto& item : value) write_value(out, item);
    out.end_array();
  }
}

template <class Value>
std::string json_of(const Value& value) {
  JsonWriter out;
  write_value(out, value);
  return out.take();
}

}  // namespace dropforge::pack
