// generateTower(): the level that towergen gives for that seed.
#include "apps/npm/library/call.hpp"
#include "apps/npm/library/generate.hpp"
#include "libgen/pack/tower_read.hpp"
#include "libgen/pack/towers/recipe.hpp"

namespace dropforge::library {

extern "C" const char* generate_tower() {
  return answer([](const std::string& /*subject*/, const Json& options) {
    pack::TowerRequest request;
    allow_options(options, keys_and(request.options, "grade"));
    request.options = pack::read_tower_options(options);
    if (const auto physics = option(options, "physics")) {
      pack::read_record(*physics, request.options.physics, {.traits = Field::closed});
    }
    request.grade = is_on(options, "grade");
    pack::StatedReadings readings;
    readings.add_from(options, "the options");
    request.readings = readings.values().tower;
    return level_of(pack::tower_recipe(request), tower::resolve(request.options).seed);
  });
}

}  // namespace dropforge::library
