// The limits on deciding or grading one tower.
#pragma once

#include <cstddef>

#include "libgen/core/deadline.hpp"

namespace dropforge::tower {

struct Limits {
  Deadline deadline = Deadline();
  /// In bytes, for one search.
  std::size_t memory = std::size_t{256} << 20;
};

}  // namespace dropforge::tower
