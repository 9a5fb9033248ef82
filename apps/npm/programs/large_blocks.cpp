// Large blocks go straight to the allocator under mimalloc.
//
// WebAssembly gives no memory back, so a program holds every page that it has ever written. mimalloc keeps
// what a thread frees for that thread, so each would come to hold a large level of its own. emmalloc gives
// the same pages to whichever thread asks next.
#include <emscripten/emmalloc.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace {

constexpr std::size_t kLargeBlock = 512 << 10;
constexpr std::size_t kBlockAlignment = 64 << 10;

/// For each such step of the address space, whether a large block starts there.
std::array<std::atomic<bool>, UINT32_MAX / kBlockAlignment + 1> starts_block;

std::uintptr_t address_of(void* block) { return reinterpret_cast<std::uintptr_t>(block); }

}  // namespace

void* operator new(std::size_t bytes) {
  const bool is_large = bytes >= kLargeBlock;
  void* const block = is_large ? emmalloc_memalign(kBlockAlignment, bytes) : std::malloc(bytes);
  if (block == nullptr) throw std::bad_alloc();
  if (is_large) starts_block[address_of(block) / kBlockAlignment] = true;
  return block;
}

void* operator new[](std::size_t bytes) { return operator new(bytes); }

void operator delete(void* block) noexcept {
  const bool is_large = address_of(block) % kBlockAlignment == 0 &&
                        starts_block[address_of(block) / kBlockAlignment].exchange(false);
  is_large ? emmalloc_free(block) : std::free(block);
}

// mimalloc has these of its own, which would not call the one above.
void operator delete(void* block, std::size_t /*bytes*/) noexcept { operator delete(block); }
void operator delete[](void* block) noexcept { operator delete(block); }
void operator delete[](void* block, std::size_t /*bytes*/) noexcept { operator delete(block); }
