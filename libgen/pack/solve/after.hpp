// puzzle-solve --after: what is left of a stage once some moves have been made.
#pragma once

#include "libgen/pack/check_options.hpp"
#include "libgen/pack/stages/answer.hpp"

namespace dropforge::pack {

/// Makes `stage` the position that the moves reach, with no claims, and fills in the result. Throws if a move
/// is illegal.
StageAnswer answer_after(Stage& stage, const puzzle::Solution& moves, bool with_hints,
                         const CheckOptions& options, Result& result);

}  // namespace dropforge::pack
