// The stage generator as a Recipe for generate_pack(), and the check that a stage is what its seed gives.
//
// Each stage carries its `seed` and `parameters`, so it can be made again after `select` has moved it.
#pragma once

#include "libgen/pack/check_options.hpp"
#include "libgen/pack/generate/generate.hpp"
#include "libgen/pack/result.hpp"
#include "libgen/pack/stage_reader.hpp"
#include "libgen/puzzle/generate/generator.hpp"
#include "libgen/puzzle/generate/stage_request.hpp"

namespace dropforge::pack {

inline const Generator kStageGenerator{"puzzlegen", puzzle::kGeneratorVersion};

/// Ends a run whose seeds all seem bound to fail.
class HopelessRequest : public Error {
 public:
  using Error::Error;
};

/// Throws for options that conflict. The recipe's `make` throws HopelessRequest if its seed fails, and so do
/// seeds 0 to 2. `seconds` limits each seed. Seeds take turns among the par asked for and the `more_pars`
/// above it.
Recipe stage_recipe(const puzzle::StageOptions& options, const columns::DropConfig& config,
                    std::optional<double> seconds = {}, int more_pars = 0);

/// As a pack holds it.
std::string generated_stage_json(const puzzle::GeneratedStage& stage, const puzzle::StageRequest& request,
                                 std::uint32_t seed, const columns::Legend& legend);

/// Reads a stage's `parameters`, and sets the colours of `config` to the palette that it was drawn from.
puzzle::StageOptions read_stage_parameters(const Json& json, columns::DropConfig& config);

/// Generates the stage again from the `seed` and `parameters` of its level, and compares.
void check_stage_reproduces(const Level& level, const Stage& stage, const Origin& origin,
                            const CheckOptions& options, Result& result);

}  // namespace dropforge::pack
