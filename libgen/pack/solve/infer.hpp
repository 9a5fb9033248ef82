// The job of puzzle-solve --infer-readings: finds the readings that a game's own stages were made under.
#pragma once

#include <string>
#include <vector>

#include "libgen/pack/check/check_files.hpp"
#include "libgen/pack/stage_setting.hpp"

namespace dropforge::pack {

/// Writes the readings to `output`, adds them to `setting`, and gives the report its conclusion. Where none
/// explain every stage, it takes the nearest. Throws, and writes nothing, if any level cannot be read.
void infer_readings(std::vector<InputPath>& inputs, const CheckOptions& options, const std::string& output,
                    StageSetting& setting, Report& report);

}  // namespace dropforge::pack
