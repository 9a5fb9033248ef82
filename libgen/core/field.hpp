// A record lists its fields once, in an overload of `for_each_field(visit, records...)` that calls
// `visit(field, records.member...)` for each in file order. Range checks, the JSON reader and writer, the
// programs' flags, the schemas and the TypeScript types are all visitors of those tables.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <type_traits>

#include "libgen/core/error.hpp"

namespace dropforge {

inline constexpr double kMaxFinite = std::numeric_limits<double>::max();
inline constexpr double kUnbounded = std::numeric_limits<double>::infinity();

struct Field {
  enum Trait : std::uint8_t {
    defaulted = 1,     ///< A file may leave it out, as it may any std::optional.
    stated = 2,        ///< A std::optional that a file may not leave out: it is null when empty.
    above_low = 4,     ///< `low` itself is outside the range.
    null_is_high = 8,  ///< JSON.stringify writes Infinity as null.
    label = 16,        ///< It changes no result, so a near miss of its key is no error.
    closed = 32,       ///< A record in which an unknown key is an error.
    sparse = 64,       ///< A list that is left out of files and digests while it is empty.
    ends_only = 128,   ///< A number that is `low` or `high`, and nothing between.
  };

  /// The key in files and on the API page.
  std::string_view name;
  /// The range of a number or of the length of a list, both ends included.
  double low = -kMaxFinite;
  double high = kMaxFinite;
  /// A field with help is a flag too.
  std::string_view help = {};
  unsigned traits = 0;

  constexpr Field with(unsigned more) const { return {name, low, high, help, traits | more}; }
  constexpr bool is(Trait trait) const { return (traits & trait) != 0; }
};

/// One of `Records`, const or not.
template <class Self, class... Records>
concept Is = (std::same_as<std::remove_const_t<Self>, Records> || ...);

template <class Record>
concept HasFields = requires(Record& record, void (*visit)(...)) { for_each_field(visit, record); };

template <class Value>
concept Optional = Is<Value, std::optional<typename Value::value_type>>;

template <class Value>
constexpr bool may_be_absent(const Field& field) {
  return field.is(Field::defaulted) || field.is(Field::sparse) ||
         (Optional<Value> && !field.is(Field::stated));
}

template <class Value>
constexpr bool is_left_out(const Field& field, const Value& value) {
  if constexpr (requires { value.empty(); }) return field.is(Field::sparse) && value.empty();
  return false;
}

/// A record that exists both complete and with every field optional takes one of these as its `Slot`.
template <class T>
using Given = T;
template <class T>
using Maybe = std::optional<T>;

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

/// An enumerator's name in files. Each enumeration supplies names_of().
template <class Enum>
  requires std::is_enum_v<Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(Enum{}).at(static_cast<std::size_t>(value));
}

template <class Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
  constexpr auto kNames = names_of(Enum{});
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (kNames[i] == name) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

[[noreturn]] inline void refuse_number(const Field& field, double number) {
  const std::string range = field.is(Field::ends_only)   ? fmt::format("{} or {}", field.low, field.high)
                            : field.high == kMaxFinite   ? "finite"
                            : field.high != kUnbounded   ? fmt::format("from {} to {}", field.low, field.high)
                            : field.is(Field::above_low) ? fmt::format("above {}", field.low)
                                                         : fmt::format("{} or more", field.low);
  throw Error("{} is {}, but must be {}", field.name, number, range);
}

/// A visitor that throws if a number or an enumerator is outside its field's range. It goes into records, but
/// not into lists.
struct CheckRange {
  template <class T>
  void operator()(const Field& field, const T& value) const {
    if constexpr (std::is_enum_v<T>) {
      if (static_cast<std::size_t>(value) >= names_of(T{}).size()) throw Error("{} is unknown", field.name);
    } else if constexpr (std::is_arithmetic_v<T>) {
      const auto number = static_cast<double>(value);
      const bool high_enough = field.is(Field::above_low) ? number > field.low : number >= field.low;
      const bool is_between = field.is(Field::ends_only) && number != field.low && number != field.high;
      if (!high_enough || number > field.high || is_between) refuse_number(field, number);
    } else if constexpr (Optional<T>) {
      if (value) (*this)(field, *value);
    } else if constexpr (HasFields<const T>) {
      try {
        for_each_field(*this, value);
      } catch (const Error& error) {
        throw Error("{}.{}", field.name, error.what());
      }
    }
  }
};

}  // namespace dropforge
