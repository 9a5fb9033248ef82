// The metrics and hints of a solved stage: measured where the user asks or the stage claims them.
#pragma once

#include "libgen/pack/stages/answer.hpp"

namespace dropforge::pack {

/// Sets `answer.metrics` and `answer.hints`, and adds a problem for each unconfirmed claim.
void measure_stage(const Stage& stage, const StageWishes& wishes, const puzzle::SolveLimits& limits,
                   StageAnswer& answer, Result& result);

}  // namespace dropforge::pack
