// libFuzzer's entry points. The environment variable DROPFORGE_FUZZ_TARGET names the target.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "libgen/core/random.hpp"
#include "tests/fuzz/targets.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const target = std::getenv("DROPFORGE_FUZZ_TARGET");
  dropforge::fuzz::accepts(target != nullptr ? target : "levels",
                           {reinterpret_cast<const char*>(data), size});
  return 0;
}

/// Random bytes seldom leave JSON valid, so half the mutations put an awkward value in place of a number.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
  constexpr std::string_view kValues[] = {
      "0",    "-1",    "1",          "2",           "3",          "12",
      "32",   "255",   "0.05",       "0.151",       "-4",         "1e-300",
      "1e9",  "-1e9",  "2147483647", "-2147483648", "4294967295", "9007199254740992",
      "1e18", "1e308", "-1e308",     "null",        "[]",         "{}"};
  constexpr const char* kNumberCharacters = "-.0123456789";
  dropforge::Random random(seed);
  std::string text(reinterpret_cast<const char*>(data), size);
  const std::size_t digit = text.find_first_of("0123456789", random.below(static_cast<int>(size) + 1));
  if (digit == std::string::npos || random.chance(0.5)) return LLVMFuzzerMutate(data, size, max_size);
  const std::size_t start = text.find_last_not_of(kNumberCharacters, digit) + 1;
  text.replace(start, text.find_first_not_of(kNumberCharacters, digit) - start, random.pick(kValues));
  return text.copy(reinterpret_cast<char*>(data), max_size);
}
