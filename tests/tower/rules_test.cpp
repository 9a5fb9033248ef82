#include <cmath>
#include <fstream>
#include <limits>
#include <map>

#include <nlohmann/json.hpp>

#include "libgen/tower/metrics.hpp"
#include "libgen/tower/proof/arcs.hpp"
#include "libgen/tower/proof/regions.hpp"
#include "libgen/tower/search/timetable.hpp"
#include "tests/support/catch.hpp"
#include "tests/tower/towers.hpp"

namespace dropforge::tower {

TEST_CASE("known replays end in the known state, to the last bit") {
  const bool under_readings = GENERATE(false, true);
  const auto cases = under_readings ? readings_data("towers")
                                    : nlohmann::json::parse(std::ifstream(kTowerData + "replays.json"));
  REQUIRE(cases.size() > 30);
  for (const auto& known : cases) {
    TowerConfig config = pack::read_tower_config(pack::JsonDocument(known["config"].dump()).root());
    config.readings = readings_in<TowerReadings>(known);
    const Replay replay = pack::read_tower_replay(pack::JsonDocument(known["replay"].dump()).root());
    DropTower tower(config);
    tower.play(replay);
    const TowerState state = tower.state();
    nlohmann::json reached = {{"ticks", tower.round().ticks},
                              {"rotation", state.rotation},
                              {"y", state.y},
                              {"vy", state.vy},
                              {"layer", state.layer},
                              {"streak", state.streak},
                              {"bestStreak", state.best_streak},
                              {"score", state.score},
                              {"lost", state.lost},
                              {"broken", state.broken},
                              {"solved", tower.solved()}};
    if (under_readings) {
      reached.erase("solved");
      reached["holding"] = state.holding;
      CHECK(idle_cleared(tower.course()) == known["idleCleared"]);
    }
    CHECK(reached == known[under_readings ? "state" : "final"]);
    DropTower stepped(config);
    for (const Run& run : replay) {
      for (Ticks step = 0; step < run.steps && !stepped.solved() && !stepped.lost(); ++step) {
        stepped.rotate(run.input.rotate);
        stepped.hold(run.input.hold);
        stepped.step(kTick);
      }
    }
    CHECK(stepped.state() == state);
  }
}

TEST_CASE("our arcsine is within one unit in the last place of the library's") {
  Random random(1);
  for (int i = 0; i < 20000; ++i) {
    const double x = random.uniform(0.0125, 0.4);
    REQUIRE(std::abs(arcsine(x) - std::asin(x)) <= std::nextafter(std::asin(x), 1.0) - std::asin(x));
  }
}

TEST_CASE("a config outside a range is refused by the path of the value") {
  const auto refused = [](const std::string& words, auto spoil) {
    TowerConfig config = tower_of(Preset::helix, {"o.......", "o......."});
    spoil(config, config.physics, config.layers[1]);
    CHECK_THROWS_WITH(DropTower(config), ContainsSubstring(words));
  };
  refused("layers has 0", [](auto& c, auto&, auto&) { c.layers.clear(); });
  refused("layers has 10001", [](auto& c, auto&, auto&) { c.layers.resize(10001); });
  refused("preset is unknown", [](auto& c, auto&, auto&) { c.preset = static_cast<Preset>(2); });
  refused("layers[1].y", [](auto&, auto&, auto& l) { l.y = -0.15; });
  refused("layers[1].y", [](auto&, auto&, auto& l) { l.y = -std::numeric_limits<double>::infinity(); });
  refused("layers[1].phase", [](auto&, auto&, auto& l) { l.phase = 100.1; });
  refused("layers[1].spin", [](auto&, auto&, auto& l) { l.spin = std::nan(""); });
  refused("layers[1].radius", [](auto&, auto&, auto& l) { l.radius = 2.4; });
  refused("layers[1].radius", [](auto&, auto&, auto& l) { l.radius = 8.1; });
  refused("layers[1].sectors", [](auto&, auto&, auto& l) { l.sectors = ring("......."); });
  refused("layers[1].sectors", [](auto&, auto&, auto& l) { l.sectors.hazards = 1; });
  refused("startHeight", [](auto&, auto& p, auto&) { p.start_height = p.ball_radius; });
}

TEST_CASE("each physics field takes the ends of its range on the API page, and no more") {
  const std::map<std::string_view, std::pair<double, double>> ranges = {
      {"gravity", {2, 40}},         {"bounce", {1, 10}},       {"ballRadius", {0.05, 0.4}},
      {"trackRadius", {1, 4}},      {"turnSpeed", {0.2, 12}},  {"smashAfter", {2, 10}},
      {"checkpointEvery", {0, 20}}, {"maxFallSpeed", {1, 40}}, {"diveSpeed", {1, 40}},
      {"startHeight", {0.161, 20}}};
  TowerPhysics physics = tower_physics(Preset::helix);
  for_each_field(
      [&]<class T>(const Field& field, T& value) {
        const T original = value;
        const auto [low, high] = ranges.at(field.name);
        const double step = std::is_integral_v<T> ? 1 : 0.002;
        for (const double tried : {low - step, low, high, high + step}) {
          value = static_cast<T>(tried);
          if (tried == low || tried == high) {
            CHECK_NOTHROW(validate(physics));
          } else {
            CHECK_THROWS_WITH(validate(physics), ContainsSubstring(std::string(field.name)));
          }
        }
        value = original;
      },
      physics);
}

TEST_CASE("regions and timetables agree with the sector rule") {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const TowerConfig config = random_tower(random, trial % 2 == 0 ? Preset::helix : Preset::smash);
    const Course course(config);
    const Regions regions = regions_of(course, 0, 0);
    Timetable timetable(course, 0);
    for (int sample = 0; sample < 50; ++sample) {
      const double turn = random.uniform(-10, 10);
      const TowerSector under = course.sector(0, course.angle(0, 0, turn));
      const Arcs point(turn, turn);
      REQUIRE(regions.passing.covers(point) == descends(course.outcome(under, 0, !course.helix())));
      REQUIRE(regions.bouncing.covers(point) == (course.outcome(under, 0, false) == Outcome::bounce));

      const Ticks tick = random.below(1000);
      const TowerSector then = course.sector(0, course.angle(0, seconds(tick), 0));
      timetable.cover(tick, tick + 1);
      for (unsigned bits = 0; bits < 8; ++bits) {
        const SectorKinds kinds{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
        const bool among = then == TowerSector::gap    ? kinds.gap
                           : then == TowerSector::safe ? kinds.safe
                                                       : kinds.hazard;
        if (((timetable.word_over(kinds, tick) & 1) != 0) != among)
          FAIL("tick " << tick << ", kinds " << bits);
      }
    }
  }
}

TEST_CASE("arcs join across zero") {
  const Arcs across(-0.5, 0.25);
  CHECK(across.widest().width() == Approx(0.75));
  CHECK(across.covers(Arcs(kTurn - 0.1, kTurn + 0.1)));
  CHECK((across & Arcs(1, 5)).empty());
  CHECK(across.moved(0, kTurn - 0.7).is_whole());
  CHECK_FALSE(across.moved(0, kTurn - 0.8).is_whole());
}

}  // namespace dropforge::tower
