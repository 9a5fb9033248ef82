#include "libgen/tower/generator.hpp"

#include <bit>
#include <map>
#include <set>

#include "libgen/tower/play/hint.hpp"
#include "libgen/tower/play/referee.hpp"
#include "libgen/tower/play/standard.hpp"
#include "tests/support/catch.hpp"
#include "tests/tower/towers.hpp"

namespace dropforge::tower {
namespace {

/// Follows hints in DropTower, and checks the margin at each contact by sampling. Gives the towers as they
/// stood at each checkpoint.
std::vector<DropTower> require_steady_win(DropTower tower, Replay& replay) {
  const TowerConfig& config = tower.config();
  const Course course(config);
  std::vector<DropTower> checkpoints;
  bool steady = true;
  while (const std::optional<Input> input = tower.hint()) {
    const Round before = tower.round();
    tower.rotate(input->rotate);
    tower.hold(input->hold);
    tower.step(kTick);
    append(replay, {1, *input});
    const Round& now = tower.round();
    if (now.layer == before.layer && now.ball.vy != config.physics.bounce) continue;
    const auto outcome = [&](double shift) {
      return course.outcome(tower.sector(before.layer, {}, now.rotation + shift), before.streak, input->hold);
    };
    for (int part = -4; part <= 4; ++part) steady = steady && outcome(kMargin * part / 4) == outcome(0);
    if (now.layer > before.layer && tower.state().checkpoint == now.layer) checkpoints.push_back(tower);
    if (now.ticks > 1'000'000) break;
  }
  REQUIRE(steady);
  REQUIRE(tower.solved());
  return checkpoints;
}

/// As a game would that reads its input at 60 Hz: both ticks' turn at the start of a frame, and the first's
/// hold.
bool wins_at_60_hz(const TowerConfig& config, const Replay& replay) {
  std::vector<Input> steps;
  for (const Run& run : replay) steps.insert(steps.end(), run.steps, run.input);
  steps.resize(steps.size() + steps.size() % 2);
  DropTower tower(config);
  for (std::size_t i = 0; i < steps.size(); i += 2) {
    tower.rotate(steps[i].rotate + steps[i + 1].rotate);
    tower.hold(steps[i].hold);
    tower.step(1.0 / 60);
  }
  return tower.solved();
}

void require_certified(const TowerLevel& level) {
  const TowerParameters& p = level.parameters;
  Replay hints;
  for (DropTower& tower : require_steady_win(DropTower(level.config), hints)) {
    tower.retry_checkpoint();
    Replay unused;
    require_steady_win(tower, unused);
  }
  REQUIRE((hints == level.replay || p.preset == Preset::smash));
  const RefereedPlay recorded = Referee(level.config).play(level.replay);
  REQUIRE((Course(level.config).solved(recorded.end) && recorded.keeps_margin && !recorded.too_fast));
  REQUIRE(wins_at_60_hz(level.config, level.replay));
  for (const Round& retry : recorded.retries) {
    DropTower tower(level.config);
    tower.retry_from(retry);
    Replay unused;
    require_steady_win(tower, unused);
  }

  DropTower untouched(level.config);
  while (untouched.round().ball.vy <= 0 && !untouched.lost() && !untouched.solved()) untouched.step(kTick);
  REQUIRE(untouched.state().last == "Bounced");

  DropTower idle(level.config);
  idle.play(Replay{{std::lround(level.config.readings.idle_seconds * 120), {0, p.preset == Preset::smash}}});
  const TowerMetrics& metrics = level.metrics;
  REQUIRE(metrics.idle_cleared == idle.round().layer);
  REQUIRE((p.difficulty == Difficulty::easy || idle.round().layer <= 0.65 * p.floors));
  REQUIRE(metrics.duration.value_or(0) == Approx(seconds(length(level.replay))).margin(0.0005));
  REQUIRE(metrics.floors == p.floors);
  REQUIRE(metrics.hazard_sectors == p.hazards * p.floors);
  REQUIRE(metrics.gap_sectors == (p.preset == Preset::helix ? p.gap_width * p.floors : 0));
  REQUIRE(level.config.physics == p.physics);
  REQUIRE(std::ranges::all_of(level.config.layers, [&](const TowerLayer& layer) {
    return layer.sectors.count == p.sectors && std::popcount(layer.sectors.hazards) == p.hazards &&
           std::abs(layer.spin) == p.spin;
  }));
}

/// Each option is at one end of its range, or at its default.
TowerOptions corner(Random& random) {
  TowerOptions options{static_cast<std::uint32_t>(random.next())};
  options.difficulty = static_cast<Difficulty>(random.below(4));
  options.preset = static_cast<Preset>(random.below(2));
  options.floors = random.pick(std::array{3, 12, 50});
  const int sectors = random.pick(std::array{12, 24, 32});
  const int gap = random.pick(std::array{2, 4, sectors / 2});
  options.sectors = sectors;
  options.gap_width = gap;
  options.hazards = random.pick(std::array{1, 4, sectors - gap - 2});
  if (random.chance(0.7)) options.spin = random.pick(std::array{0.0, 0.05, 2.5});
  for_each_field(
      [&]<class T>(const Field& field, std::optional<T>& value) {
        if (random.chance(0.3)) value = static_cast<T>(random.chance(0.5) ? field.low : field.high);
      },
      options.physics);
  if (options.physics.start_height == 0.05) options.physics.start_height = 0.41;
  return options;
}

}  // namespace

TEST_CASE("options take the defaults of the API page") {
  const TowerParameters p = resolve({});
  CHECK(p == TowerParameters{1,
                             Difficulty::medium,
                             Preset::helix,
                             15,
                             24,
                             5,
                             6,
                             0,
                             ShapeOption::auto_,
                             {14, 4.8, 0.16, 2.25, 6, 3, 5, 8, 7, 1.4}});
  CHECK(tower_physics(Preset::smash).bounce == 2.8);
  for (int level = 0; level < 4; ++level) {
    const TowerParameters helix = resolve({5, static_cast<Difficulty>(level)});
    CHECK(helix.floors == std::array{9, 14, 20, 28}[level] + 2);
    CHECK(helix.gap_width == std::array{7, 5, 4, 3}[level]);
    CHECK(helix.hazards == std::array{3, 6, 9, 12}[level]);
    CHECK(helix.spin == std::array{0.0, 0.0, 0.3, 0.45}[level]);
    CHECK(resolve({5, helix.difficulty, Preset::smash}).spin == std::array{0.65, 0.95, 1.35, 1.7}[level]);
  }
}

TEST_CASE("options out of range or in conflict are named") {
  const auto refused = [](const TowerOptions& options, const std::string& words) {
    CHECK_THROWS_WITH(generate_drop_tower(options), ContainsSubstring(words));
  };
  refused({.floors = 2}, "floors");
  refused({.floors = 51}, "floors");
  refused({.sectors = 11}, "sectors");
  refused({.sectors = 33}, "sectors");
  refused({.gap_width = 1}, "gapWidth");
  refused({.gap_width = 13}, "gapWidth is 13, but with sectors 24");
  refused({.hazards = 0}, "hazards");
  refused({.hazards = 18}, "from 1 to 17");
  refused({.sectors = 12}, "hazards is 6 (the default for medium)");
  refused({.spin = -0.1}, "spin");
  refused({.spin = 2.6}, "spin");
  refused({.physics = {.gravity = 1}}, "gravity");
  refused({.gap_width = 2, .physics = {.ball_radius = 0.4, .track_radius = 1}},
          "ballRadius 0.4 on trackRadius 1");
  refused({.preset = Preset::smash, .spin = 0}, "spin 0 conflicts with difficulty medium");
}

TEST_CASE("the check at 60 Hz agrees with a game that plays frames") {
  int wins = 0;
  int losses = 0;
  for (std::uint32_t seed = 0; seed < 600; ++seed) {
    Random random(seed);
    TowerConfig config = random_tower(random, static_cast<Preset>(seed % 2));
    if (seed % 4 >= 2) config.readings = random_tower_readings(seed);
    DropTower hinted(config);
    const Replay replay = follow_hints(hinted);
    if (!hinted.solved()) continue;
    INFO("seed " << seed);
    const bool won = wins_at_60_hz(config, replay);
    REQUIRE(wins_frame_by_frame(Course(config), replay) == won);
    ++(won ? wins : losses);
  }
  CHECK(wins > 50);
  CHECK(losses > 3);
}

TEST_CASE("very hard towers start safely, and win at 60 Hz") {
  for (std::uint32_t seed = 0; seed < 600; ++seed) {
    INFO("seed " << seed);
    require_certified(generate_drop_tower({seed / 2, Difficulty::very_hard, static_cast<Preset>(seed % 2)}));
  }
}

TEST_CASE("towers made under any readings are certified under them") {
  for (std::uint32_t seed = 0; seed < 800; ++seed) {
    INFO("seed " << seed);
    const TowerReadings readings = random_tower_readings(seed);
    const TowerLevel level = generate_drop_tower(
        {seed, static_cast<Difficulty>(seed / 2 % 4), static_cast<Preset>(seed % 2)}, readings);
    REQUIRE(level.config.readings == readings);
    require_certified(level);
  }
}

TEST_CASE("generated towers are certified, distinct, and given again by their parameters") {
  for (const Preset preset : {Preset::helix, Preset::smash}) {
    std::set<std::string> structures;
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
      INFO(name_of(preset) << " seed " << seed);
      const TowerLevel level = generate_drop_tower({seed, static_cast<Difficulty>(seed / 50), preset});
      require_certified(level);
      REQUIRE(generate_drop_tower(as_options(level.parameters)) == level);
      structures.insert(level.metrics.structure.value_or(""));
    }
    CHECK(structures.size() == 200);
  }
}

TEST_CASE("the six smash families differ in outline, and a shape can be forced") {
  std::map<std::string, TowerConfig> families;
  for (std::uint32_t seed = 6; seed < 12; ++seed) {
    const TowerLevel level = generate_drop_tower({seed, Difficulty::hard, Preset::smash});
    families[level.metrics.family.value_or("")] = level.config;
    const TowerLevel forced =
        generate_drop_tower({.seed = seed, .preset = Preset::smash, .shape = ShapeOption::hexagon});
    for (const TowerLayer& layer : forced.config.layers) REQUIRE(layer.shape == Shape::hexagon);
  }
  REQUIRE(families.size() == 6);
  CHECK(std::ranges::is_sorted(families.at("cone").layers, {}, &TowerLayer::radius));
  const auto& hourglass = families.at("hourglass").layers;
  CHECK(hourglass[hourglass.size() / 2].radius <
        std::min(hourglass.front().radius, hourglass.back().radius) - 1);
  const auto& drums = families.at("drums").layers;
  CHECK((drums[0].sectors == drums[2].sectors && drums[0].radius == drums[2].radius));
  CHECK(count_rotation_changes(families.at("corkscrew")) + 1U == families.at("corkscrew").layers.size());
  int blocks = 0;
  const Sectors& split = families.at("split-sectors").layers[0].sectors;
  split.for_each_block(split.hazards, [&](int, int) { ++blocks; });
  CHECK(blocks >= 3);
  const auto& bands = families.at("alternating-bands").layers;
  CHECK((bands[0].spin == -bands[5].spin && bands[0].shape != bands[5].shape));
}

TEST_CASE("each corner of the options gives a certified tower or names the conflict") {
  int certified = 0;
  for (int seed = 0; seed < 300; ++seed) {
    INFO("corner " << seed);
    Random random(seed, 3);
    std::optional<TowerLevel> level;
    try {
      level = generate_drop_tower(corner(random));
    } catch (const Error& error) {
      CHECK_THAT(error.what(), ContainsSubstring("spin") || ContainsSubstring("ballRadius"));
    }
    if (level && length(level->replay) < 20000) require_certified(*level);
    certified += level ? 1 : 0;
  }
  CHECK(certified > 250);
}

}  // namespace dropforge::tower
