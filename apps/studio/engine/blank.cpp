// blank_level(): a level to start from nothing.
#include "apps/studio/engine/draft.hpp"
#include "libgen/pack/tower_write.hpp"

namespace dropforge::studio {
namespace {

using namespace tower;

/// A few floors that are safe, but for a gap in helix, which could not be won without one.
std::string blank_tower(Preset preset) {
  constexpr int kFloors = 6;
  constexpr int kSectors = 24;
  constexpr SectorMask kGap = 0b111111 << 3;
  const bool is_helix = preset == Preset::helix;
  TowerLevel level{.config = {.preset = preset}};
  for (int floor = 0; floor < kFloors; ++floor) {
    level.config.layers.push_back({.y = floor * (is_helix ? -1.5 : -0.5),
                                   .phase = floor % 2 * 3.0,
                                   .sectors = {.gaps = is_helix ? kGap : 0, .count = kSectors}});
  }
  std::string json;
  pack::write_tower_level(json, level, pack::SolutionForm::none);
  const pack::JsonDocument written(std::move(json));
  return fmt::format(R"({{"name":"New tower","config":{}}})", required(written.root(), "config").dump());
}

}  // namespace

/// The options have a tower's `preset`, or none for a stage.
extern "C" const char* blank_level() {
  return library::answer([](const std::string& /*subject*/, const Json& options) -> std::string {
    const std::optional<Json> preset = option(options, "preset");
    return preset ? blank_tower(preset->choice<Preset>(names_of(Preset{})))
                  : R"({"name":"New stage","board":[]})";
  });
}

}  // namespace dropforge::studio
