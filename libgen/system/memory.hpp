// The seam for memory mapping: zeroed memory for the search's tables. Large blocks come straight from the
// system, in huge pages where it has them: a table is read at random, so small pages would cost a fault and a
// TLB miss on most probes.
#pragma once

#include <cstddef>
#include <memory>

namespace dropforge {

struct ReleaseZeroed {
  std::size_t bytes = 0;
  void operator()(std::byte* memory) const;
};

using ZeroedMemory = std::unique_ptr<std::byte, ReleaseZeroed>;

/// Null if the system refuses.
ZeroedMemory allocate_zeroed(std::size_t bytes);

}  // namespace dropforge
