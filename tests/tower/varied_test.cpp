#include <algorithm>
#include <bit>
#include <map>
#include <ranges>

#include "libgen/tower/drop_tower.hpp"
#include "libgen/tower/generator.hpp"
#include "libgen/tower/simulation/measures.hpp"
#include "tests/support/catch.hpp"

namespace dropforge::tower {
namespace {

bool hint_wins(DropTower tower) {
  while (const std::optional<Input> input = tower.hint()) tower.play(std::vector{Run{1, *input}});
  return !tower.round().lost && tower.round().layer == std::ssize(tower.config().layers);
}

int gaps_in(const TowerLayer& layer) {
  int gaps = 0;
  if (layer.sectors.gaps != 0) layer.sectors.for_each_block(layer.sectors.gaps, [&](int, int) { ++gaps; });
  return gaps;
}

TEST_CASE("varied towers have their set pieces, and the hint wins them") {
  constexpr int kSeeds = 144;
  for (const Preset preset : {Preset::helix, Preset::smash}) {
    std::map<std::string, int> towers_with;
    for (std::uint32_t seed = 0; seed < kSeeds; ++seed) {
      const TowerConfig config =
          generate_drop_tower(
              {.seed = seed, .difficulty = Difficulty::hard, .preset = preset, .style = Style::varied})
              .config;
      REQUIRE(hint_wins(DropTower(config)));
      const auto count = [&](const char* name, auto test) {
        towers_with[name] += std::ranges::any_of(config.layers, test) ? 1 : 0;
      };
      count("rest", [](const TowerLayer& layer) { return layer.sectors.hazards == 0; });
      count("counter-spin", [&](const TowerLayer& layer) { return layer.spin * config.layers[0].spin < 0; });
      if (preset == Preset::smash) continue;
      count("choice", [](const TowerLayer& layer) { return gaps_in(layer) == 2; });
      count("solid", [](const TowerLayer& layer) { return gaps_in(layer) == 0; });
    }
    for (const auto& [piece, towers] : towers_with) {
      CAPTURE(name_of(preset), piece);
      CHECK(towers > kSeeds / 5);
    }
  }
}

TEST_CASE("the hint wins a descent that is fed in slices, which grows harder") {
  constexpr int kFloors = 600;
  constexpr int kSlice = 25;
  for (const Preset preset : {Preset::helix, Preset::smash}) {
    for (std::uint32_t seed = 0; seed < 5; ++seed) {
      CAPTURE(name_of(preset), seed);
      const TowerConfig whole =
          generate_drop_tower({.seed = seed, .preset = preset, .descent = kFloors}).config;
      TowerConfig first = whole;
      first.layers.resize(kSlice);
      DropTower tower(first);
      int fed = kSlice;
      while (const std::optional<Input> input = tower.hint()) {
        tower.play(std::vector{Run{1, *input}});
        if (fed < kFloors && tower.round().layer + 10 > fed)
          fed = tower.add_layers(std::span(whole.layers).subspan(fed, kSlice));
      }
      CHECK(tower.round().layer == kFloors);

      const auto hazards_from = [&](int top) {
        int hazards = 0;
        for (const TowerLayer& layer : std::span(whole.layers).subspan(top, 100))
          hazards += std::popcount(layer.sectors.hazards);
        return hazards;
      };
      CHECK(hazards_from(0) < hazards_from(250));
      CHECK(hazards_from(250) < hazards_from(500));
    }
  }
}

TEST_CASE("the smash families are within 0.2 of each other at each difficulty") {
  constexpr int kEach = 24;
  for (const Difficulty difficulty :
       {Difficulty::easy, Difficulty::medium, Difficulty::hard, Difficulty::very_hard}) {
    std::map<std::string, double> means;
    for (std::uint32_t seed = 0; seed < 6 * kEach; ++seed) {
      TowerLevel level =
          generate_drop_tower({.seed = seed, .difficulty = difficulty, .preset = Preset::smash});
      measure_win_rate(Course(level.config), level.metrics);
      means[level.metrics.family.value()] += level.metrics.win_rate.value() / kEach;
    }
    const auto [lowest, highest] = std::ranges::minmax(means | std::views::values);
    CAPTURE(name_of(difficulty));
    CHECK(highest - lowest < 0.2);
  }
}

}  // namespace
}  // namespace dropforge::tower
