#include "libgen/tower/decide.hpp"

#include <filesystem>
#include <map>

#include "libgen/tower/play/referee.hpp"
#include "libgen/tower/proof/proof.hpp"
#include "libgen/tower/search/decider.hpp"
#include "libgen/tower/search/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/tower/brute_force.hpp"
#include "tests/tower/towers.hpp"

namespace dropforge::tower {
namespace {

bool wins(const TowerConfig& config, const Replay& replay) {
  const RefereedPlay playback = Referee(config).play(replay);
  return Course(config).solved(playback.end) && !playback.too_fast;
}

/// The deepest that random play gets. `speed` multiplies turnSpeed.
int random_play(const Course& course, const Round& from, Random& random, double speed) {
  int deepest = 0;
  for (int attempt = 0; attempt < 60; ++attempt) {
    Round round = from;
    for (int run = 0; run < 120 && course.live(round); ++run) {
      const double turn = std::clamp(random.uniform(-2, 2), -1.0, 1.0) * course.turn_per_tick() * speed;
      const Ticks steps = random.between(1, random.chance(0.5) ? 6 : 90);
      course.play(round, {steps, {turn, random.chance(0.3)}});
    }
    deepest = std::max(deepest, round.layer);
  }
  return deepest;
}

void check_random_towers(Preset preset, int first_seed, int count, Ticks horizon) {
  std::map<Verdict, int> verdicts;
  for (int seed = first_seed; seed < first_seed + count; ++seed) {
    INFO(name_of(preset) << " seed " << seed);
    Random random(seed);
    TowerConfig config = random_tower(random, preset);
    if (seed % 2 == 1) config.readings = random_tower_readings(seed);
    const Course course(config);
    const Decision decision = decide(config, {.memory = 4 << 20});
    ++verdicts[decision.verdict];
    if (!decision.replay.empty()) {
      REQUIRE(wins(config, decision.replay));
      Budget budget({});
      for (const int precision : {0, 3, 50}) {
        REQUIRE_FALSE(find_blocked_floor(course, {course.start(), course.floors(), precision}, budget));
      }
    }
    if (decision.verdict == Verdict::winnable) {
      REQUIRE_FALSE(decision.replay.empty());
      continue;
    }
    Round from = course.start();
    for (const Round& retry : Referee(course.config()).play(decision.replay).retries) {
      if (retry.layer == decision.checkpoint) from = retry;
    }
    if (decision.verdict == Verdict::undecided)
      UNSCOPED_INFO("undecided: " << seed << " " << decision.reason);
    CHECK_FALSE(brute_force(course, from, horizon));
    if (decision.verdict == Verdict::undecided) continue;
    REQUIRE(random_play(course, from, random, 1) <= decision.floor);
    if (!decision.faster_turn_may_win) REQUIRE(random_play(course, from, random, 40) < course.floors());
  }
  CHECK(verdicts[Verdict::winnable] > count / 5);
  CHECK(verdicts[Verdict::unwinnable] > count / 5);
  CHECK(verdicts[Verdict::undecided] <= count / 100);
}

}  // namespace

TEST_CASE("a margin is proved missing only where no win has it") {
  int proved = 0;
  for (int seed = 0; seed < 1500; ++seed) {
    INFO("seed " << seed);
    Random random(seed);
    TowerConfig config = random_tower(random, static_cast<Preset>(seed % 2));
    if (seed % 4 >= 2) config.readings = random_tower_readings(seed);
    DropTower tower(config);
    const RefereedPlay hinted = Referee(config).play(follow_hints(tower));
    if (!tower.solved()) continue;
    const bool is_narrow = floor_blocked_within_margin(Course(config)).has_value();
    REQUIRE_FALSE((is_narrow && hinted.keeps_margin));
    proved += is_narrow ? 1 : 0;
  }
  CHECK(proved > 0);
}

TEST_CASE("an unwinnable verdict says where a retry might get further") {
  TowerConfig config = tower_of(Preset::helix, {"oxxxxxxx", "xxoxxxxx"});
  config.layers[1].y = -0.2;
  config.physics.checkpoint_every = 1;
  const Decision decision = decide(config);
  CHECK((decision.verdict == Verdict::unwinnable && decision.retry_may_win));

  DropTower tower(config);
  follow_hints(tower);
  REQUIRE(tower.lost());
  tower.retry_checkpoint();
  follow_hints(tower);
  CHECK(tower.solved());

  config.physics.checkpoint_every = 0;
  CHECK_FALSE(decide(config).retry_may_win);
}

TEST_CASE("known winnable towers are won") {
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(kTowerData + "winnable")) {
    INFO(file.path());
    const TowerConfig config = load_tower(file.path());
    const Decision decision = decide(config);
    CHECK(decision.verdict == Verdict::winnable);
    CHECK(wins(config, decision.replay));
    DropTower tower(config);
    follow_hints(tower);
    CHECK(tower.solved() == !decision.hint_fails_at);
    if (file.path().string().contains("bounce-once")) CHECK(decision.hint_fails_at);
    ++count;
  }
  CHECK(count == 7);
}

TEST_CASE("known unwinnable towers are proved so, with the floor and the reason") {
  const auto check = [](const std::string& name, int floor, const std::string& reason, bool faster_may_win) {
    INFO(name);
    const Decision decision = decide(load_tower(kTowerData + "unwinnable/" + name + ".json"));
    CHECK(decision.verdict == Verdict::unwinnable);
    CHECK(decision.floor == floor);
    CHECK_THAT(decision.reason, ContainsSubstring(reason));
    CHECK(decision.faster_turn_may_win == faster_may_win);
    CHECK_THAT(decision.reason,
               ContainsSubstring(faster_may_win ? "a drag faster than" : "no turn speed would do"));
  };
  check("fast-ball-must-not-tunnel", 1, "no gap", false);
  check("gap-narrower-than-the-ball", 0, "narrower than the ball", false);
  check("hazard-too-wide-to-turn-from", 0, "hazards keep the ball", true);
  check("no-gap-on-the-second-floor", 1, "no gap", false);
  check("smash-hazards-too-close-for-two-charges", 5, "over a hazard however it turns", false);
  check("smash-still-hazard-under-the-ball", 1, "stands still", false);
  check("two-solid-floors-in-a-row", 4, "no gap", false);
}

TEST_CASE("a checkpoint that cannot be won from fails the tower") {
  TowerConfig config = tower_of(Preset::helix, {"o.......", "xxo....x"});
  config.physics.checkpoint_every = 1;
  config.layers[1].y = -6;
  CHECK(decide(config).verdict == Verdict::winnable);
  config.physics.start_height = 0.17;
  const Decision decision = decide(config);
  CHECK(decision.verdict == Verdict::unwinnable);
  CHECK(decision.checkpoint == 1);
  CHECK(wins(config, decision.replay));
}

TEST_CASE("smash floors that turn in step can rule out a power smash for ever") {
  for (const double second_spin : {1.0, -1.0}) {
    TowerConfig config = tower_of(Preset::smash, {"..xxxxxx", "xxxx..xx", "xxxxxxxx"});
    config.physics.smash_after = 2;
    config.layers[0].spin = 1;
    config.layers[1].spin = second_spin;
    CHECK(decide(config).verdict == Verdict::unwinnable);
    config.layers[1].spin += 0.0317;
    CHECK(decide(config).verdict == Verdict::winnable);
  }
}

TEST_CASE("a limit gives undecided, never a verdict") {
  TowerConfig config = tower_of(Preset::helix, {"o.......", "o......."});
  config.layers[1].y = -1e6;
  CHECK(decide(config).verdict == Verdict::winnable);
  const Decision hurried = decide(config, {Deadline(0)});
  CHECK(hurried.verdict == Verdict::undecided);
  CHECK_THAT(hurried.reason, ContainsSubstring("time limit"));
}

TEST_CASE("a long fall does not hold up a simple proof") {
  TowerConfig config = tower_of(Preset::smash, {"o.......", "xxxxxxxx"});
  config.layers[1].y = -1e4;
  CHECK(decide(config, {Deadline(60)}).verdict == Verdict::unwinnable);
}

TEST_CASE("tall towers are decided, hard places and checkpoints included") {
  for (const Preset preset : {Preset::helix, Preset::smash}) {
    const bool helix = preset == Preset::helix;
    std::vector<std::string_view> pictures(1000, helix ? "ooo........." : "..........xx");
    for (const int floor : {6, 301, 602, 995}) pictures[floor] = "xxxxxxxxxxxx";
    TowerConfig config = tower_of(preset, pictures);
    Random random(6);
    for (TowerLayer& layer : config.layers) layer.spin = random.uniform(-1, 1);
    const Decision won = decide(config);
    CHECK(won.verdict == Verdict::winnable);
    CHECK(won.hint_fails_at);
    CHECK(wins(config, won.replay));

    config.layers[996].sectors = config.layers[995].sectors;
    const Decision lost = decide(config);
    CHECK(lost.verdict == Verdict::unwinnable);
    CHECK(lost.floor == 996);
  }
}

TEST_CASE("a checkpoint trap deep in a tall tower is not hidden by remembered wins") {
  std::vector<std::string_view> pictures(300, "o.......");
  pictures[201] = "xxo....x";
  TowerConfig config = tower_of(Preset::helix, pictures);
  config.physics.checkpoint_every = 1;
  config.physics.start_height = 0.17;
  const Decision decision = decide(config);
  CHECK(decision.verdict == Verdict::unwinnable);
  CHECK(decision.checkpoint == 201);
}

TEST_CASE("verdicts on random towers, under any readings, stand up to brute force and random play") {
  check_random_towers(Preset::helix, 0, 800, 700);
  check_random_towers(Preset::smash, 0, 200, 250);
}

TEST_CASE(
    "ordinary helix towers with mixed spins are all decided, and no search wins one that is proved lost") {
  int by_period = 0;
  for (int seed = 0; seed < 1500; ++seed) {
    INFO("seed " << seed);
    Random random(seed);
    TowerConfig config = ordinary_helix(random);
    if (seed % 4 == 3) config.readings = random_tower_readings(seed);
    const Decision decision = decide(config, {.memory = 256 << 20});
    REQUIRE(decision.verdict != Verdict::undecided);
    const Course course(config);
    Budget budget({});
    const auto is_blocked = [&](int precision) {
      return find_blocked_floor(course, {course.start(), course.floors(), precision}, budget).has_value();
    };
    if (!decision.replay.empty()) {
      if (seed % 5 == 0) REQUIRE_FALSE(is_blocked(64));
    } else if (!is_blocked(16)) {
      ++by_period;
      REQUIRE_FALSE(
          search_helix(course, {course.start(), decision.floor + 1, decision.floor + 1, 7}, budget));
    }
  }
  CHECK(by_period > 10);
}

TEST_CASE("towers that need the spins' period, or a hold that brakes the ball, are decided") {
  const auto towers = pack::LevelFile::open(DROPFORGE_SOURCE_DIR "/tests/data/faults/towers-undecided.json");
  REQUIRE(towers.size() == 6);
  for (std::size_t i = 0; i < towers.size(); ++i) {
    CHECK(decide(pack::read_tower(towers.level(i)).config).verdict == Verdict::unwinnable);
  }
  const TowerConfig braked =
      load_tower(DROPFORGE_SOURCE_DIR "/tests/data/faults/tower-undecided-winnable.json");
  CHECK(wins(braked, decide(braked).replay));
}

TEST_CASE("smash wins that need a free fall between the press and the landing are found") {
  for (const int seed : {8247, 14006}) {
    Random random(seed);
    CHECK(decide(random_tower(random, Preset::smash), {.memory = 4 << 20}).verdict == Verdict::winnable);
  }
}

TEST_CASE("verdicts on many more random towers stand up too", "[.long]") {
  for (int part = 1; part <= 10; ++part) {
    DYNAMIC_SECTION("part " << part) {
      check_random_towers(Preset::helix, 2000 * part, 2000, 900);
      check_random_towers(Preset::smash, 2000 * part, 300, 400);
    }
  }
}

}  // namespace dropforge::tower
