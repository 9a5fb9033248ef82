// Each record lists its fields once, in a function `x_fields(visit, records...)` that calls
// `visit(field, records.member...)` for every field in file order. Range checks, the reader, the writer
// and towergen's flags are all visitors of those lists.
#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <string_view>
#include <type_traits>

#include "libgen/core/error.hpp"

namespace dropforge::tower {

struct Field {
  /// The key in files and on the API page.
  std::string_view name;
  /// The range of a number, both ends included.
  double low = -std::numeric_limits<double>::max();
  double high = std::numeric_limits<double>::max();
  std::string_view help = {};
  /// Whether a file may leave the field out although its member always has a value.
  bool has_default = false;
};

/// A record that exists both complete and with every field optional takes one of these as its `Slot`.
template <class T>
using Given = T;
template <class T>
using Maybe = std::optional<T>;

/// An enumerator's name in files. Each enumeration supplies names_of().
template <class Enum>
requires std::is_enum_v<Enum>
constexpr std::string_view name_of(Enum value) { return names_of(Enum{})[static_cast<std::size_t>(value)]; }

template <class Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
  constexpr auto kNames = names_of(Enum{});
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (kNames[i] == name) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

/// A visitor that throws if a number or an enumerator is outside its field's range.
struct CheckRange {
  template <class T>
  void operator()(const Field& field, const T& value) const {
    if constexpr (std::is_enum_v<T>) {
      if (static_cast<std::size_t>(value) >= names_of(T{}).size()) throw Error("{} is unknown", field.name);
    } else if constexpr (std::is_arithmetic_v<T>) {
      const auto number = static_cast<double>(value);
      if (number >= field.low && number <= field.high) return;
      if (field.high == Field{}.high) throw Error("{} is {}, but must be finite", field.name, number);
      throw Error("{} is {}, but must be from {} to {}", field.name, number, field.low, field.high);
    }
  }
};

}  // namespace dropforge::tower
