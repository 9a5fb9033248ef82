// The seam for memory mapping: memory for the search's tables. Large blocks come straight from the
// system, in huge pages where it has them: a table is read at random, so small pages would cost a fault and a
// TLB miss on most probes.
#pragma once

#include <cstddef>
#include <memory>

namespace dropforge {

struct ReleaseTable {
  std::size_t bytes = 0;
  void operator()(std::byte* memory) const;
};

using TableMemory = std::unique_ptr<std::byte, ReleaseTable>;

/// Both are null if the system refuses.
TableMemory allocate_zeroed(std::size_t bytes);
/// Its content is unknown, and only the pages that are used cost anything.
TableMemory allocate_unused(std::size_t bytes);

}  // namespace dropforge
