// What lies behind Json and JsonDocument: simdjson's DOM. Only the files that implement json.hpp include
// this.
#pragma once

#include <bit>
#include <cstring>
#include <string>

#include <simdjson.h>

#include "libgen/json/json.hpp"

namespace dropforge::pack::detail {

struct ParsedJson {
  simdjson::dom::document dom;
  std::string text;  ///< Strict JSON, as it was parsed.
  std::string path;  ///< Of the root within its file.
  std::string file;  ///< Set only if errors should name it.

  Json view(simdjson::dom::element value) const {
    Json json;
    json.document_ = this;
    json.element_ = std::bit_cast<JsonHandle>(value);
    return json;
  }
  static simdjson::dom::element element(const Json& json) {
    return std::bit_cast<simdjson::dom::element>(json.element_);
  }
};

/// `a == b` for keys and names, without the call to memcmp that would cost more than their few bytes.
inline bool same_word(std::string_view a, std::string_view b) {
  const std::size_t size = a.size();
  if (size != b.size()) return false;
  const auto same_at = [&](std::size_t offset, std::size_t bytes) {
    return std::memcmp(a.data() + offset, b.data() + offset, bytes) == 0;  // Inlined for a constant size.
  };
  if (size < 2) return size == 0 || a[0] == b[0];
  if (size < 4) return same_at(0, 2) && same_at(size - 2, 2);
  if (size < 8) return same_at(0, 4) && same_at(size - 4, 4);
  return size <= 16 ? same_at(0, 8) && same_at(size - 8, 8) : a == b;
}

}  // namespace dropforge::pack::detail
