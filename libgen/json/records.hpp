// JSON for any record that has a table of fields (core/field.hpp). A type with a shape of its own, such as a
// platform's sectors, specialises read_value() and write_value().
#pragma once

#include <algorithm>
#include <limits>

#include "libgen/core/field.hpp"
#include "libgen/core/text.hpp"
#include "libgen/json/json.hpp"
#include "libgen/json/writer.hpp"

namespace dropforge::pack {

/// Whole numbers past this are not exact in JavaScript, so 64-bit words travel as hexadecimal strings.
inline constexpr double kMaxExactInteger = 0x1p53;

template <class Value>
concept Map = requires { typename Value::mapped_type; };

template <class Value>
void read_value(const Json& json, Value& value, const Field& field = {});

template <class Record>
std::vector<JsonKey> keys_of(const Record& record) {
  std::vector<JsonKey> keys;
  const auto add = [&](const Field& field, const auto&) {
    keys.emplace_back(field.name, field.is(Field::label) ? JsonKey::label : JsonKey::checked);
  };
  for_each_field(add, record);
  return keys;
}

/// Fields that may be absent, and are, keep what they hold. The field called `skipped` is not read. A closed
/// record's own records are closed too.
template <class Record>
void read_record(const Json& json, Record& record, const Field& whole = {}, std::string_view skipped = {}) {
  const auto read_members = [&](std::span<const JsonKey> keys) {
    const JsonObject object =
        json.object(keys, whole.is(Field::closed) ? OtherKeys::refused : OtherKeys::allowed);
    std::size_t index = 0;
    const auto read_member = [&]<class Value>(const Field& field, Value& value) {
      const std::optional<Json> member =
          may_be_absent<Value>(field) ? object.find_at(index) : object.at(index);
      ++index;
      if (member && field.name != skipped)
        read_value(*member, value, field.with(whole.traits & Field::closed));
    };
    for_each_field(read_member, record);
  };
  if constexpr (requires { record.kind; }) {  // It selects the other fields.
    if (const auto kind = json.peek("kind"); kind && !kind->is_null()) read_value(*kind, record.kind);
    read_members(keys_of(record));
  } else {
    static const std::vector<JsonKey> keys = keys_of(record);
    read_members(keys);
  }
}

template <class Value>
void read_value(const Json& json, Value& value, const Field& field) {
  if constexpr (HasFields<Value>) {
    read_record(json, value, field);
  } else if constexpr (std::same_as<Value, bool>) {
    value = json.boolean();
  } else if constexpr (std::same_as<Value, double>) {
    value = field.is(Field::null_is_high) && json.is_null() ? field.high : json.number(field.low, field.high);
  } else if constexpr (std::same_as<Value, std::string>) {
    value = json.string();
  } else if constexpr (std::same_as<Value, std::uint64_t>) {
    const std::optional<Value> word = number_in<Value>(json.string(), 16);
    if (!word) json.fail("must be a hexadecimal word");
    value = *word;
  } else if constexpr (std::integral<Value>) {
    using Range = std::numeric_limits<Value>;
    const double low = std::max({field.low, static_cast<double>(Range::min()), -kMaxExactInteger});
    const double high = std::min({field.high, static_cast<double>(Range::max()), kMaxExactInteger});
    value =
        static_cast<Value>(json.integer64(static_cast<std::int64_t>(low), static_cast<std::int64_t>(high)));
    if (field.is(Field::ends_only) && value != static_cast<Value>(low) && value != static_cast<Value>(high)) {
      json.fail("must be {} or {}, not {}", low, high, value);
    }
  } else if constexpr (std::is_enum_v<Value>) {
    static constexpr auto kNames = names_of(Value{});
    value = json.choice<Value>(kNames);
  } else if constexpr (Optional<Value>) {
    value.reset();
    if (!json.is_null()) read_value(json, value.emplace(), field);
  } else if constexpr (Map<Value>) {
    value.clear();
    for (const auto& [key, member] : json.members()) read_value(member, value[std::string(key)]);
  } else {
    const JsonArray items =
        field.low < 0 ? json.array()
                      : json.array(static_cast<std::size_t>(field.low), static_cast<std::size_t>(field.high));
    value.clear();
    value.reserve(items.size());
    for (const Json item : items) read_value(item, value.emplace_back());
  }
}

template <class Value>
void write_value(JsonWriter& out, const Value& value);

/// A visitor that writes each member, but for an empty one that may be absent.
struct WriteMember {
  JsonWriter& out;

  template <class Value>
  [[gnu::always_inline]] void operator()(const Field& field, const Value& value) const {
    if constexpr (Optional<Value>) {
      if (!value && may_be_absent<Value>(field)) return;
    }
    if (!is_left_out(field, value)) write_value(out.plain_key(field.name), value);
  }
};

template <class Value>
void write_value(JsonWriter& out, const Value& value) {
  if constexpr (HasFields<const Value>) {
    for_each_field(WriteMember{out.begin_object()}, value);
    out.end_object();
  } else if constexpr (std::same_as<Value, std::uint64_t>) {
    out.value(fmt::format("{:016x}", value));
  } else if constexpr (std::is_arithmetic_v<Value> || std::same_as<Value, std::string>) {
    out.value(value);
  } else if constexpr (std::is_enum_v<Value>) {
    out.plain_string(name_of(value));
  } else if constexpr (Optional<Value>) {
    value ? write_value(out, *value) : void(out.null());
  } else if constexpr (Map<Value>) {
    out.begin_object();
    for (const auto& [key, member] : value) write_value(out.key(key), member);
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
