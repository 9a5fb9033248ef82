#include "libgen/system/memory.hpp"

#include <sys/mman.h>

#include <cstdlib>

namespace dropforge {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;

}  // namespace

void ReleaseTable::operator()(std::byte* memory) const {
  if (bytes < kHugePage) {
    std::free(memory);
  } else {
    munmap(memory, bytes);
  }
}

TableMemory allocate_zeroed(std::size_t bytes) {
  if (bytes < kHugePage) return {static_cast<std::byte*>(std::calloc(bytes, 1)), {bytes}};
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return nullptr;  // NOLINT(performance-no-int-to-ptr): the macro casts -1.
#ifdef MADV_HUGEPAGE
  madvise(memory, bytes, MADV_HUGEPAGE);
#endif
  return {static_cast<std::byte*>(memory), {bytes}};
}

TableMemory allocate_unused(std::size_t bytes) { return allocate_zeroed(bytes); }

}  // namespace dropforge
