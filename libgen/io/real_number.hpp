// Users' decimal numbers. Emscripten's standard library has no std::from_chars for them.
#pragma once

#include <cerrno>
#include <cstdlib>

#include "libgen/core/text.hpp"

namespace dropforge {

/// The number that the whole text spells, if any.
inline std::optional<double> real_number_in(std::string_view text) {
#ifdef __EMSCRIPTEN__
  // These are the spellings that strtod() takes and from_chars() does not.
  if (text.empty() || text.starts_with('+') || text.find_first_of("xX \t\n\v\f\r") != std::string_view::npos)
    return std::nullopt;
  const std::string ended(text);
  char* end = nullptr;
  errno = 0;
  const double number = std::strtod(ended.c_str(), &end);
  return errno == 0 && end == ended.c_str() + ended.size() ? std::optional(number) : std::nullopt;
#else
  return number_in<double>(text);
#endif
}

}  // namespace dropforge
