// The flag for a field, which messages name too.
#pragma once

#include <cctype>
#include <string>
#include <string_view>

namespace dropforge {

/// "--gap-width" for "gapWidth".
inline std::string flag_name(std::string_view key) {
  std::string flag = "--";
  for (const unsigned char c : key) {
    if (std::isupper(c) != 0) flag += '-';
    flag += static_cast<char>(std::tolower(c));
  }
  return flag;
}

}  // namespace dropforge
