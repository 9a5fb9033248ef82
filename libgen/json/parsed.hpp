// What lies behind Json and JsonDocument: simdjson's DOM. Only this folder includes it.
#pragma once

#include <bit>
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

}  // namespace dropforge::pack::detail
