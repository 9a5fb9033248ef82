// Two results of the search that cannot both be true, such as a solution shorter than a proved bound.
#pragma once

#include <string_view>

#include "libgen/core/error.hpp"

namespace dropforge::puzzle {

/// Unless the caller gave a wrong par, this is a fault in dropforge, and nothing found for the stage stands.
class Contradiction : public Error {
 public:
  using Error::Error;

  std::string as_fault() const { return fmt::format("{}, which is a bug in dropforge", what()); }
};

}  // namespace dropforge::puzzle
