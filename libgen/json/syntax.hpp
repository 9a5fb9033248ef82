// The slow path of parsing. simdjson takes only strict JSON and does not say where it stopped, so text that
// it refuses comes here, to nlohmann_json, which reads comments and places errors.
#pragma once

#include <string>
#include <string_view>

#include "libgen/json/json.hpp"

namespace dropforge::pack {

inline constexpr std::string_view kTrailingComma = "JSON allows no comma after the last item";

/// What to do instead, if the name is that of a JavaScript or TypeScript file.
std::optional<std::string> advice_for_script(const std::string& file);

/// The same value as compact, strict JSON. Throws a SyntaxError if there is
/// none. `start` is the place of the text in its file.
std::string strict_json(std::string_view text, TextPosition start);

}  // namespace dropforge::pack
