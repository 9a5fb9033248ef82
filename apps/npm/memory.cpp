// libgen/system/memory.hpp under WebAssembly, where mmap() would write zeros over all that it gives.
#include "libgen/system/memory.hpp"

#include <cstdlib>

namespace dropforge {

void ReleaseTable::operator()(std::byte* memory) const { std::free(memory); }

TableMemory allocate_zeroed(std::size_t bytes) {
  return {static_cast<std::byte*>(std::calloc(bytes, 1)), {bytes}};
}
TableMemory allocate_unused(std::size_t bytes) {
  return {static_cast<std::byte*>(std::malloc(bytes)), {bytes}};
}

}  // namespace dropforge
