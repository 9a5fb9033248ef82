// generateTower() and generateStage(): the level that the program gives for that seed.
#include "apps/npm/library/call.hpp"
#include "libgen/pack/stages/recipe.hpp"
#include "libgen/pack/tower_read.hpp"
#include "libgen/pack/towers/recipe.hpp"

namespace dropforge::library {
namespace {

std::string level_of(const pack::Recipe& recipe, std::uint32_t seed) {
  std::string level;
  const pack::SeedOutcome outcome = recipe.make(seed, level);
  if (outcome.kind != pack::SeedOutcome::Kind::level) throw Error("seed {}: {}", seed, outcome.reason);
  return level;
}

std::vector<pack::JsonKey> keys_and(const auto& record, pack::JsonKey another) {
  std::vector<pack::JsonKey> keys = pack::keys_of(record);
  keys.push_back(another);
  return keys;
}

}  // namespace

extern "C" const char* generate_tower() {
  return answer([](const std::string& /*subject*/, const Json& options) {
    pack::TowerRequest request;
    allow_options(options, keys_and(request.options, "grade"));
    request.options = pack::read_tower_options(options);
    if (const auto physics = option(options, "physics")) {
      pack::read_record(*physics, request.options.physics, {.traits = Field::closed});
    }
    if (const auto grade = option(options, "grade")) request.grade = grade->boolean();
    pack::StatedReadings readings;
    readings.add_from(options, "the options");
    request.readings = readings.values().tower;
    return level_of(pack::tower_recipe(request), tower::resolve(request.options).seed);
  });
}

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
