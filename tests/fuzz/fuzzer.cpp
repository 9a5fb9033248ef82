// libFuzzer's entry point. The environment variable DROPFORGE_FUZZ_TARGET names the target.
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const target = std::getenv("DROPFORGE_FUZZ_TARGET");
  dropforge::fuzz::accepts(target != nullptr ? target : "levels",
                           {reinterpret_cast<const char*>(data), size});
  return 0;
}
