#include <nlohmann/json.hpp>

#include "libgen/pack/tower_read.hpp"
#include "libgen/pack/tower_write.hpp"
#include "libgen/tower/grade.hpp"
#include "tests/support/catch.hpp"
#include "tests/tower/towers.hpp"

namespace dropforge::pack {

using namespace tower;

static std::string config_json(const TowerConfig& config) {
  std::string text;
  write_tower_level(text, {.config = config});
  const std::size_t start = text.find(R"({"preset")");
  return text.substr(start, text.find(R"(,"parameters")") - start);
}

TEST_CASE("a written tower level reads back the same, in each form of solution") {
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    TowerOptions options{seed * 186'000'000, static_cast<Difficulty>(seed % 4),
                         static_cast<Preset>(seed / 4 % 2)};
    options.sectors = 21 + static_cast<int>(seed % 8);
    options.physics.turn_speed = 5 + seed / 7.0;
    TowerLevel level = generate_drop_tower(options);
    if (seed < 8) grade(Course(level.config), level.metrics);
    if (seed == 0) level.metrics.family = "a \"name\" \\ with\n\x01 é";
    const auto form = static_cast<SolutionForm>(seed % 3);
    std::string text;
    write_tower_level(text, level, form);

    const TowerRecord record = read_tower(LevelFile::from_text(text).level(0));
    CHECK(record.config == level.config);
    CHECK(record.seed == level.seed);
    CHECK(record.difficulty == level.difficulty);
    CHECK(record.parameters == as_options(level.parameters));
    CHECK(record.metrics == level.metrics);
    CHECK(record.replay == (form == SolutionForm::none ? std::nullopt : std::optional(level.replay)));
    const auto json = nlohmann::json::parse(text);
    CHECK(json.contains("replay") == (form == SolutionForm::runs));
    CHECK(json.contains("solution") == (form == SolutionForm::steps));
    CHECK(nlohmann::json::parse(json["metrics"]["structure"].get<std::string>()).size() ==
          level.config.layers.size());
  }
}

TEST_CASE("every tower number is written so that it reads back exactly") {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    TowerConfig config = random_tower(random, static_cast<Preset>(trial % 2));
    config.layers[0].y =
        random.pick(std::array{1e300, 1e6, 999999.999, 1000000.001, 4294967.296, 100.0, 0.07, 5e-324});
    config.layers[0].phase = random.between(-100000, 100000) / 1000.0;
    config.layers[0].sectors = ring(std::string(random.between(8, 40), 'x'));
    std::string text;
    text += config_json(config);
    REQUIRE(read_tower_config(JsonDocument(text).root()) == config);
  }
}

TEST_CASE("a tower that cannot be read gives the path and the cause") {
  std::string text;
  write_tower_level(text, generate_drop_tower());
  const auto refused = [&](const std::string& pointer, const nlohmann::json& value,
                           const std::string& words) {
    auto level = nlohmann::json::parse(text);
    level[nlohmann::json::json_pointer(pointer)] = value;
    CHECK_THROWS_WITH(read_tower(LevelFile::from_text(level.dump()).level(0)), ContainsSubstring(words));
  };
  refused("/config/gravity", 50, "config.gravity: must be a number from 2 to 40");
  refused("/config/smashAfter", 2.5, "config.smashAfter: must be a whole number");
  refused("/config/preset", "stack", "config.preset");
  refused("/config/Bounce", 4, "must be written \"bounce\"");
  refused("/config/layers/2/y", 0, "config.layers[2].y is 0");
  refused("/config/layers/2/sectors/3", "lava", "config.layers[2].sectors[3]");
  refused("/config/layers/2/sectors", std::vector<std::string>(41, "safe"), "8 to 40");
  refused("/config/startHeight", 0.1, "config.startHeight is 0.1");
  refused("/difficulty", "brutal", "difficulty");
  refused("/metrics/floors", "many", "metrics.floors");
  refused("/replay/0/0", 1e18, "replay[0][0]");
  refused("/replay/0/0", -1, "replay[0][0]");
  refused("/replay/0/0", kMaxReplaySteps, "more than the limit");
  refused("/replay/0", {1, 0}, "replay[0]");
}

TEST_CASE("a config may leave out its three optional fields, and no other") {
  const TowerConfig config = generate_drop_tower().config;
  std::string text;
  text += config_json(config);
  auto json = nlohmann::json::parse(text);
  for (const char* key : {"maxFallSpeed", "diveSpeed", "startHeight"}) json.erase(key);
  CHECK(read_tower_config(JsonDocument(json.dump()).root()) == config);
  json.erase("bounce");
  CHECK_THROWS_WITH(read_tower_config(JsonDocument(json.dump()).root()),
                    ContainsSubstring("\"bounce\" is missing"));
}

}  // namespace dropforge::pack
