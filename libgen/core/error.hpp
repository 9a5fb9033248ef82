// The one exception that libgen throws for bad input and failed I/O. Programs map it to exit status 2.
#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace dropforge {

class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> message, Args&&... args)
      : std::runtime_error(fmt::format(message, std::forward<Args>(args)...)) {}
};

}  // namespace dropforge
