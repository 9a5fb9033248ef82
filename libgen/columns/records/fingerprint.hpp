// A 64-bit digest of any record with a table of fields, the same on every platform. It tells apart records
// that differ by accident; it is no defence against a forger.
#pragma once

#include <bit>
#include <cstdint>
#include <ranges>

#include "libgen/columns/records/config_fields.hpp"
#include "libgen/core/random.hpp"

namespace dropforge::columns {

template <class Value>
std::uint64_t fingerprint(const Value& value, std::uint64_t digest = 0) {
  if constexpr (HasFields<const Value>) {
    const auto add = [&](const Field& field, const auto& member) {
      if (!is_left_out(field, member)) digest = fingerprint(member, digest);
    };
    for_each_field(add, value);
    return digest;
  } else if constexpr (std::ranges::range<Value>) {
    for (const auto& item : value) digest = fingerprint(item, digest);
    return fingerprint(value.size(), digest);
  } else if constexpr (Optional<Value>) {
    return fingerprint(value.has_value(), value ? fingerprint(*value, digest) : digest);
  } else if constexpr (requires { value.second; }) {
    return fingerprint(value.second, fingerprint(value.first, digest));
  } else if constexpr (std::same_as<Value, double>) {
    return fingerprint(std::bit_cast<std::uint64_t>(value + 0.0), digest);  // Adding 0 turns -0 into 0.
  } else if constexpr (std::same_as<Value, char>) {
    return fingerprint(static_cast<unsigned char>(value), digest);  // char is signed on some platforms only.
  } else {
    return Random(digest, static_cast<std::uint64_t>(value)).next();
  }
}

}  // namespace dropforge::columns
