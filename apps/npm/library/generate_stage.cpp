// generateStage(): the stage that puzzlegen gives for that seed.
#include "apps/npm/library/call.hpp"
#include "apps/npm/library/generate.hpp"
#include "libgen/pack/stages/recipe.hpp"

namespace dropforge::library {

extern "C" const char* generate_stage() {
  return answer([](const std::string& /*subject*/, const Json& options) {
    puzzle::StageOptions wanted;
    allow_options(options, keys_and(wanted, "seed"));
    const auto seed = option(options, "seed");
    if (!seed) throw Error("a seed is required, as in {{ seed: 7 }}");
    const auto read = [&](const Field& field, auto& value) {
      if (const auto json = option(options, field.name)) pack::read_value(*json, value, field);
    };
    for_each_field(read, wanted);
    const auto seconds =
        option(options, "timeLimit").transform([&](auto) { return limits_in(options).seconds; });
    return level_of(pack::stage_recipe(wanted, setting_in(options).config(), seconds),
                    static_cast<std::uint32_t>(seed->integer64(0, UINT32_MAX)));
  });
}

}  // namespace dropforge::library
