#include "libgen/json/writer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "libgen/core/text.hpp"

namespace dropforge::pack {
namespace {

constexpr std::string_view digit(int value) { return std::string_view("0123456789").substr(value, 1); }

/// "," for 0, ".001," for 1 and ".25," for 250.
constexpr auto kFractions = [] {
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

/// "0" to "99", and "-0" to "-99". Signs and lengths are too mixed for a branch to predict.
constexpr auto kSmall = [] {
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

}  // namespace

void JsonWriter::grow(std::size_t bytes) {
  // The string doubles its capacity. Memory past its size is not touched, and so not yet held.
  buffer_.resize(size_ + bytes + std::clamp<std::size_t>(size_, 128, 65536));
}

std::string JsonWriter::take() {
  buffer_.resize(size_before_comma());
  size_ = 0;
  return std::exchange(buffer_, {});
}

JsonWriter& JsonWriter::value(double number) {
  // Nearly all our numbers are whole thousandths, which need no search for their shortest digits.
  const double size = std::abs(number);
  const auto thousandths = static_cast<std::int64_t>(std::rint(std::min(1e12, size) * 1000));
  if (static_cast<double>(thousandths) / 1000 != size)
    return std::isfinite(number) ? digits(number).put(",") : null();
  const auto whole = static_cast<std::uint64_t>(thousandths) / 1000;
  if (whole < 100) return snippet(kSmall[number < 0 ? 1 : 0][whole]).snippet(kFractions[thousandths % 1000]);
  return digits(static_cast<std::int64_t>(number)).snippet(kFractions[thousandths % 1000]);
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
