// The tower plays: random input on short towers with many gaps, so that charges are earned and spent.
#include <algorithm>
#include <cmath>

#include "libgen/pack/tower_read.hpp"
#include "libgen/tower/drop_tower.hpp"
#include "tests/engine/calibration/answers.hpp"
#include "tests/support/readings.hpp"

namespace dropforge::calibration {
namespace {

using namespace tower;

/// Well within the script's tolerance.
double rounded(double number) { return std::round(number * 1e7) / 1e7; }

TowerConfig config_of(const Json& played, const Json& probes) {
  Json config = probes["tower"];
  config.update(played.value("config", Json::object()));
  for (const Json& brief : played["layers"]) {
    Json layer = {{"phase", 0}, {"spin", 0}, {"radius", 3}, {"shape", "circle"}};
    layer.update(brief);
    layer["sectors"] = Json::array();
    for (const char letter : brief["sectors"].get<std::string>()) {
      layer["sectors"].push_back(letter == 's' ? "safe" : letter == 'h' ? "hazard" : "gap");
    }
    config["layers"].push_back(layer);
  }
  return pack::read_tower_config(pack::JsonDocument(config.dump()).root());
}

Json outcome_of(const Json& played, const TowerConfig& config) {
  DropTower tower(config);
  for (const Json& input : played["inputs"]) {
    if (input[0] == "rotate") tower.rotate(input[1]);
    if (input[0] == "hold") tower.hold(input[1]);
    if (input[0] == "retryCheckpoint") tower.retry_checkpoint();
    for (int step = 0; input[0] == "steps" && step < input[1]; ++step) tower.step(kTick);
  }
  const TowerState end = tower.state();
  return {rounded(end.time), rounded(end.rotation), rounded(end.y), rounded(end.vy), end.layer,
          end.streak,        end.best_streak,       end.score,      end.lost,        end.broken};
}

Json random_play(Random& random, bool helix) {
  const auto hundredths = [&](int low, int high) { return random.between(low, high) / 100.0; };
  Json played;
  played["config"] = {{"preset", helix ? "helix" : "smash"},   {"gravity", hundredths(900, 2500)},
                      {"bounce", hundredths(200, 500)},        {"ballRadius", hundredths(10, 35)},
                      {"maxFallSpeed", hundredths(500, 1500)}, {"diveSpeed", hundredths(500, 1500)},
                      {"smashAfter", random.between(2, 3)}};
  for (int floor = 0, floors = random.between(3, 9); floor < floors; ++floor) {
    std::string sectors;
    while (sectors.size() < 8) {
      // Drawn apart, since compilers evaluate arguments in different orders.
      const char sector = random.pick(std::string_view(helix ? "gggggssh" : "ggsssssh"));
      sectors.append(random.between(1, 4), sector);
    }
    played["layers"].push_back({{"y", -0.75 * floor},
                                {"phase", hundredths(1, 620)},
                                {"spin", random.chance(0.3) ? 0 : hundredths(-200, 200)},
                                {"sectors", sectors}});
  }
  for (int runs = random.between(2, 6); runs > 0; --runs) {
    played["inputs"].push_back(helix ? Json{"rotate", hundredths(-300, 300)}
                                     : Json{"hold", random.chance(0.6)});
    played["inputs"].push_back({"steps", random.between(15, 70)});
  }
  return played;
}

}  // namespace

Json tower_calibration(const Json& probes) {
  std::vector<Json> cases;
  for (Json probe : probes["towers"]) {
    for (const char* key : {"rule", "reading", "expect"}) probe.erase(key);
    cases.push_back(probe);
  }
  Random random(2);
  for (int i = 0; i < 40; ++i) cases.push_back(random_play(random, i % 2 == 0));
  std::ranges::stable_sort(cases, {}, [](const Json& played) { return played["layers"].size(); });

  Json values = {{"angleSign", {-1, 1}}};
  values.update(named_values<TowerReadings>());
  for (Json& played : cases) {
    TowerConfig config = config_of(played, probes);
    played = with_answers(played, values, [&](const nlohmann::json& holder) {
      config.readings = readings_in<TowerReadings>(holder);
      Json outcome = outcome_of(played, config);
      for (const double slip : {-1e-6, 1e-6}) {
        config.readings.ball_angle = slip;
        if (outcome_of(played, config) != outcome)
          throw Error("a play depends on rounding: {}", played.dump());
      }
      return outcome;
    });
  }
  return {
      {"readings", values},
      {"fields", {"time", "rotation", "y", "vy", "layer", "streak", "bestStreak", "score", "lost", "broken"}},
      {"cases", cases}};
}

}  // namespace dropforge::calibration
