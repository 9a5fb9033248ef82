// Builds compact JSON text, and puts in the commas.
//
//   JsonWriter out;
//   out.begin_object().field("par", 3).key("board").array(rows).end_object();
//
// Members may also be written with no object around them, for a caller to splice into one. Formatting is much
// of towergen's time, so the small steps are inline, and each asks once for the room that it writes in.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace dropforge::pack {

/// Text that is copied as one block of a fixed size, whatever its length.
template <std::size_t kRoom>
struct Snippet {
  std::array<char, kRoom> text{};
  std::uint8_t size = 0;

  constexpr void add(std::string_view more) {
    for (const char c : more) text.at(size++) = c;
  }
};

class JsonWriter {
 public:
  JsonWriter& begin_object() { return put("{"); }
  JsonWriter& end_object() { return close("},"); }
  JsonWriter& begin_array() { return put("["); }
  JsonWriter& end_array() { return close("],"); }
  JsonWriter& key(std::string_view name) { return value(name).close(":"); }

  JsonWriter& null() { return put("null,"); }
  JsonWriter& value(bool flag) { return flag ? put("true,") : put("false,"); }
  /// The shortest text that reads back as the same number; null for NaN and the infinities, as in JavaScript.
  JsonWriter& value(double number) {
    // Nearly all our numbers are small whole thousandths, which need no search for their shortest digits.
    const double size = std::abs(number);
    const auto thousandths = static_cast<int>(std::rint(std::min(99.999, size) * 1000));
    if (thousandths / 1000.0 != size) [[unlikely]]
      return any_number(number);
    const auto parts = static_cast<unsigned>(thousandths);
    return snippet(kSmall[static_cast<int>(number < 0)][parts / 1000]).snippet(kFractions[parts % 1000]);
  }
  JsonWriter& value(std::integral auto number) {
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): an int8_t is a number, and a negative one is not small.
    const auto small = static_cast<std::uint64_t>(number);
    return (small < 100 ? snippet(kSmall[0][small]) : digits(number)).put(",");
  }
  JsonWriter& value(std::string_view text);
  JsonWriter& value(const char* text) { return value(std::string_view(text)); }
  /// A value, or members, that are JSON already.
  JsonWriter& raw(std::string_view json) { return json.empty() ? *this : put(json, ","); }

  /// For our own names, which need no escapes.
  JsonWriter& plain_key(std::string_view name) { return put("\"", name, "\":"); }
  JsonWriter& plain_string(std::string_view name) { return put("\"", name, "\","); }
  /// Text that is JSON already, with the comma after each value.
  template <std::size_t kRoom>
  JsonWriter& snippet(const Snippet<kRoom>& part) {
    return write(sizeof part, [&](char* at) {
      std::memcpy(at, &part, sizeof part);
      return part.size;
    });
  }

  template <class Value>
  JsonWriter& field(std::string_view name, const Value& field_value) {
    return key(name).value(field_value);
  }
  template <class Range>
  JsonWriter& array(const Range& values) {
    begin_array();
    for (const auto& item : values) value(item);
    return end_array();
  }

  /// Lasts until the next write.
  std::string_view text() const { return {buffer_.data(), size_before_comma()}; }
  std::string take();
  /// Starts again, and keeps the memory.
  JsonWriter& clear() {
    size_ = 0;
    return *this;
  }

 private:
  /// "0" to "99", and "-0" to "-99". Signs and lengths are too mixed for a branch to predict.
  static const std::array<std::array<Snippet<3>, 100>, 2> kSmall;
  /// "," for 0, ".001," for 1 and ".25," for 250.
  static const std::array<Snippet<7>, 1000> kFractions;

  JsonWriter& any_number(double number);
  void grow(std::size_t bytes);

  /// `fill(at)` may use `room` bytes, and gives the number that count.
  [[gnu::always_inline]] JsonWriter& write(std::size_t room, auto fill) {
    const std::size_t size = size_;  // Stored last, so that it stays in a register for the next write.
    if (buffer_.size() - size < room) [[unlikely]]
      grow(room);
    size_ = size + static_cast<std::size_t>(fill(buffer_.data() + size));
    return *this;
  }
  template <class... Parts>
  [[gnu::always_inline]] JsonWriter& put(const Parts&... parts) {
    const std::size_t bytes = (std::string_view(parts).size() + ...);
    return write(bytes, [&](char* at) {
      ((at += std::string_view(parts).copy(at, bytes)), ...);
      return bytes;
    });
  }
  [[gnu::noinline]] JsonWriter& digits(auto number, auto... format) {
    constexpr std::size_t kLongest = 32;
    return write(kLongest,
                 [&](char* at) { return std::to_chars(at, at + kLongest, number, format...).ptr - at; });
  }

  /// Every value is followed by a comma, which what closes it takes back.
  std::size_t size_before_comma() const { return size_ > 0 && buffer_[size_ - 1] == ',' ? size_ - 1 : size_; }
  [[gnu::always_inline]] JsonWriter& close(std::string_view ending) {
    size_ = size_before_comma();
    return put(ending);
  }

  std::string buffer_;
  std::size_t size_ = 0;
};

}  // namespace dropforge::pack
