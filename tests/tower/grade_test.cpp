#include "libgen/tower/simulation/measures.hpp"

#include "libgen/tower/generator.hpp"
#include "libgen/tower/search/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/tower/brute_force.hpp"
#include "tests/tower/towers.hpp"

namespace dropforge::tower {

TEST_CASE("no helix play on a grid beats the best time, and nearly always some equals it") {
  constexpr Ticks kHorizon = 600;
  int wins = 0;
  int equal = 0;
  for (int seed = 0; seed < 400; ++seed) {
    INFO("seed " << seed);
    Random random(seed, 1);
    const TowerConfig config = random_tower(random, Preset::helix);
    const Course course(config);
    Budget budget({});
    const std::optional<Ticks> best = fastest_helix(course, kHorizon, budget);
    const std::optional<Ticks> naive = brute_force_helix(course, course.start(), kHorizon);
    REQUIRE(best.value_or(kHorizon + 1) <= naive.value_or(kHorizon + 1));
    wins += best ? 1 : 0;
    equal += best && best == naive ? 1 : 0;
  }
  CHECK(wins > 100);
  CHECK(equal >= wins * 90 / 100);
}

TEST_CASE("the best smash time is that of an exhaustive search of one-press play") {
  constexpr Ticks kHorizon = 170;
  int wins = 0;
  for (int seed = 0; seed < 80; ++seed) {
    INFO("seed " << seed);
    Random random(seed, 2);
    const TowerConfig config = random_tower(random, Preset::smash);
    const Course course(config);
    Budget budget({});
    const std::optional<Ticks> best = fastest_smash(course, kHorizon, budget);
    REQUIRE(best.value_or(0) == brute_force_smash(course, course.start(), kHorizon, true).value_or(0));
    wins += best ? 1 : 0;
  }
  CHECK(wins > 15);
}

TEST_CASE("a tower that the hint loses still has a best time") {
  for (const char* name : {"bounce-once", "smash-bounce-once"}) {
    const TowerConfig config = load_tower(kTowerData + "winnable/" + name + "-to-time-the-power-smash.json");
    const Course course(config);
    const auto naive = course.helix() ? brute_force_helix(course, course.start(), 1000)
                                      : brute_force_smash(course, course.start(), 1000, true);
    REQUIRE(naive);
    CHECK(best_ticks(course) == naive);
  }
}

TEST_CASE("the narrowest window is the least of the floors' widest openings") {
  const TowerConfig config = tower_of(Preset::helix, {"ooo.....", "o.o..o.o", "........", "oooooooo"});
  TowerMetrics metrics;
  measure_narrowest_window(Course(config), metrics);
  const double expected = kTurn / 4 - 2 * std::asin(0.16 / 2.25);
  CHECK(metrics.narrowest_floor == 1);
  CHECK(metrics.narrowest_window.value_or(0) == Approx(expected).margin(0.0005));
  CHECK(metrics.narrowest_window_seconds.value_or(0) == Approx(expected / 6).margin(0.001));
}

TEST_CASE("the simulated player dies where the danger is") {
  TowerConfig config =
      tower_of(Preset::helix, {"oo......", "oo......", "xxxxoxxxxxxxxxxxxxxxxxxx", "oo......"});
  TowerMetrics metrics;
  measure_win_rate(Course(config), metrics);
  CHECK(metrics.win_rate < 0.6);
  CHECK(metrics.deadliest_floor == 2);

  config.layers[2].sectors = config.layers[1].sectors;
  measure_win_rate(Course(config), metrics);
  CHECK(metrics.win_rate == 1.0);
  CHECK_FALSE(metrics.deadliest_floor);
}

TEST_CASE("the four difficulties are well apart in both presets") {
  constexpr int kSeeds = 36;
  for (const Preset preset : {Preset::helix, Preset::smash}) {
    double easier = 2;
    for (const auto difficulty :
         {Difficulty::easy, Difficulty::medium, Difficulty::hard, Difficulty::very_hard}) {
      double mean = 0;
      for (std::uint32_t seed = 0; seed < kSeeds; ++seed) {
        TowerLevel level = generate_drop_tower({seed, difficulty, preset});
        REQUIRE(grade(Course(level.config), level.metrics));
        REQUIRE(level.metrics.best_time <= level.metrics.duration);
        mean += level.metrics.win_rate.value_or(0) / kSeeds;
      }
      INFO(name_of(preset) << " " << name_of(difficulty));
      CHECK(mean < easier - 0.08);
      CHECK(mean > 0.04);
      easier = mean;
    }
  }
}

}  // namespace dropforge::tower
