// puzzle-solve --suggest: edits that meet a goal, each of which passes the stage's own check.
#pragma once

#include "libgen/pack/check_options.hpp"
#include "libgen/pack/stages/answer.hpp"
#include "libgen/puzzle/advice/suggest.hpp"

namespace dropforge::pack {

/// Adds them to the result of a stage that has been checked: as JSON fields, and as text in its details.
void add_suggestions(const Stage& stage, const StageAnswer& answer, puzzle::Goal goal,
                     const CheckOptions& options, Result& result);

}  // namespace dropforge::pack
