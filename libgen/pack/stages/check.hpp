// The one check of a stage, for puzzle-solve, level-verify and level-view. It trusts nothing in the file.
//
// The search gives bounds on par, which meet for a solved stage. Each claim is then held against the bounds:
// outside them it is wrong, and between them undecided. No solution is accepted before the referee has
// cleared the stage with it.
#pragma once

#include <functional>

#include "libgen/pack/check_options.hpp"
#include "libgen/pack/stage_reader.hpp"
#include "libgen/pack/stages/answer.hpp"

namespace dropforge::pack {

using Solver = std::function<decltype(puzzle::solve)>;

/// Adds the problems, headline and JSON fields to `result`, and sets its `failed_throw` if a solution fails.
StageAnswer check_stage(const Stage& stage, const CheckOptions& options, Result& result,
                        const StageWishes& wishes = {}, const Solver& solver = puzzle::solve);

/// Reads a stage or a DropConfig with no stages, and checks it. Throws for one that is invalid.
void verify_stage(const StageReader& reader, const Level& level, const CheckOptions& options, Result& result);

}  // namespace dropforge::pack
