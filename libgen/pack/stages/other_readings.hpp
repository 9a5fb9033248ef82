// A stage as evidence of its game's readings.
#pragma once

#include <string>

#include "libgen/pack/check_options.hpp"
#include "libgen/pack/stage_reader.hpp"
#include "libgen/puzzle/readings/inference.hpp"

namespace dropforge::pack {

/// Every reading that some source states is fixed, but for those that only `free_source` does.
puzzle::Evidence evidence_of(const Stage& stage, std::string_view free_source = {});

/// For a stage that fails under the readings in force: under which others it holds, as the end of a message.
/// Empty if a short search finds none. With the stage's `file`, it gives the command that infers them.
std::string advice_on_readings(const Stage& stage, const CheckOptions& options, const std::string& file);

}  // namespace dropforge::pack
