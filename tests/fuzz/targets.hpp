// What libFuzzer runs. Each target takes any bytes. It may throw an Error, which is a refusal; any other
// exception, a crash or a hang is a finding. tests/fuzz/inputs holds starting points and past findings, which
// are tests too.
#pragma once

#include <string_view>

namespace dropforge::fuzz {

/// Runs the target "levels", "seeds" or "snapshot". False if it refused the input.
bool accepts(std::string_view target, std::string_view input);

}  // namespace dropforge::fuzz
