#include "libgen/json/writer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "libgen/core/text.hpp"

namespace dropforge::pack {
namespace {

constexpr std::string_view digit(int value) { return std::string_view("0123456789").substr(value, 1); }

}  // namespace

constinit const std::array<Snippet<7>, 1000> JsonWriter::kFractions = [] {
  std::array<Snippet<7>, 1000> fractions{};
  for (int value = 0; value < 1000; ++value) {
    if (value != 0) fractions[value].add(".");
    for (int rest = value; rest != 0; rest = rest * 10 % 1000) {
      fractions[value].add(digit(rest / 100));
    }
    fractions[value].add(",");
  }
  return fractions;
}();

constinit const std::array<std::array<Snippet<3>, 100>, 2> JsonWriter::kSmall = [] {
  std::array<std::array<Snippet<3>, 100>, 2> small{};
  for (int value = 0; value < 100; ++value) {
    small[1][value].add("-");
    for (auto& row : small) {
      if (value >= 10) row[value].add(digit(value / 10));
      row[value].add(digit(value % 10));
    }
  }
  return small;
}();

void JsonWriter::grow(std::size_t bytes) {
  // The string doubles its capacity. Memory past its size is not touched, and so not yet held.
  buffer_.resize(size_ + bytes + std::clamp<std::size_t>(size_, 128, 65536));
}

std::string JsonWriter::take() {
  buffer_.resize(size_before_comma());
  size_ = 0;
  return std::exchange(buffer_, {});
}

JsonWriter& JsonWriter::any_number(double number) {
  if (!std::isfinite(number)) return null();
  const bool is_plain = std::abs(number) >= 100 && std::abs(number) < 1e15;  // So 100000 is not 1e+05.
  return (is_plain ? digits(number, std::chars_format::fixed) : digits(number)).put(",");
}

JsonWriter& JsonWriter::value(std::string_view text) {
  unsigned char special = 0;  // With no early exit, the loop is vectorised.
  for (const unsigned char c : text)
    special |= static_cast<int>(c < ' ') | (c > '~') | (c == '"') | (c == '\\');
  if (special == 0) return plain_string(text);
  std::string escaped;
  append_json_string(escaped, text);
  return raw(escaped);
}

}  // namespace dropforge::pack
