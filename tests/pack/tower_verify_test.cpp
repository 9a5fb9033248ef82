#include "libgen/pack/tower_verify.hpp"

#include <functional>

#include "libgen/core/batch.hpp"
#include "libgen/pack/towers/recipe.hpp"
#include "libgen/tower/grade.hpp"
#include "libgen/tower/play/hint.hpp"
#include "tests/support/catch.hpp"
#include "tests/tower/towers.hpp"

namespace dropforge::pack {
namespace {

using namespace tower;

const Origin kOurs{Generator{"towergen", kGeneratorVersion}};
const Origin kLater{Generator{"towergen", kGeneratorVersion + 1}};

TowerRecord good_tower(Preset preset = Preset::helix) {
  TowerLevel level = generate_drop_tower({5, Difficulty::hard, preset});
  grade(Course(level.config), level.metrics);
  return {level.config, level.seed, level.difficulty, as_options(level.parameters),
          level.replay, {},         level.metrics};
}

/// The verdict, then each problem and warning as "code: message".
std::string outcome(const TowerRecord& record, const Origin& origin = kOurs,
                    const CheckOptions& options = {}) {
  Result result;
  verify_tower(record, origin, options, result);
  std::string text(verdict_name(result.verdict()));
  if (result.failed_floor) text += fmt::format(" at {}", *result.failed_floor);
  for (const auto& list : {result.problems(), result.warnings()}) {
    for (const Problem& problem : list) text += fmt::format(" | {}: {}", problem.code, problem.message);
  }
  return text;
}

void check_fails(const TowerRecord& record, const std::string& words, const CheckOptions& options = {}) {
  const std::string text = outcome(record, kOurs, options);
  CHECK(text.starts_with("fail"));
  CHECK_THAT(text, ContainsSubstring(words));
}

}  // namespace

TEST_CASE("good towers pass, with or without their solution") {
  for (const Preset preset : {Preset::helix, Preset::smash}) {
    TowerRecord record = good_tower(preset);
    CHECK(outcome(record, kOurs, {.reproduce = true}) == "pass");
    record.replay.reset();
    CHECK(outcome(record, kOurs, {.reproduce = true}) == "pass");
    CHECK(outcome({record.config}) == "pass");
  }
  TowerRecord exported = read_tower(LevelFile::open(kTowerData + "level-with-step-solution.json").level(0));
  CHECK(outcome(exported, {}) == "pass");
  exported.replay.reset();
  CHECK(outcome(exported, {}).starts_with("pass"));
  exported.metrics.duration = 1;
  CHECK_THAT(outcome(exported, {}), ContainsSubstring("no win takes less than"));
}

TEST_CASE("each wrong tower metric fails, with the right value") {
  for (const Preset preset : {Preset::helix, Preset::smash}) {
    TowerRecord record = good_tower(preset);
    for_each_field(
        [&]<class T>(const Field& field, std::optional<T>& value) {
          const std::optional<T> original = value;
          REQUIRE(original);
          if constexpr (std::is_same_v<T, std::string>) {
            value = "other";
            CHECK(outcome(record) == "pass");
            check_fails(record, fmt::format("metrics.{} differs", field.name), {.reproduce = true});
          } else {
            value = original.value_or(0) + (std::is_integral_v<T> ? 1 : 0.002);
            check_fails(record,
                        fmt::format("wrong-metric: metrics.{} is {}", field.name, original.value_or(0)));
          }
          value = original;
        },
        record.metrics);
  }
}

TEST_CASE("a spoilt solution fails, and the result says whether the tower can be won") {
  const TowerRecord good = good_tower();
  const auto spoilt = [&](const std::function<void(Replay&)>& spoil) {
    Replay replay = good.replay.value_or(Replay{});
    spoil(replay);
    TowerRecord record = good;
    record.replay = replay;
    return record;
  };
  check_fails(spoilt([](Replay& r) { r.resize(3); }), "fail at 1 | solution-incomplete");
  check_fails(spoilt([](Replay& r) { r.clear(); }), "the tower itself is winnable");
  check_fails(spoilt([](Replay& r) { r = {{100000, {}}}; }), "solution-loses");
  check_fails(spoilt([](Replay& r) { r[0].input.rotate *= 1 + 1e-9; }), "fail at 0 | turns-too-fast");
  CHECK(outcome(spoilt([](Replay& r) { r[0].input.rotate *= 1 + 1e-12; })) == "pass");

  TowerRecord two = good;
  two.second_replay = Replay{{1, {}}};
  check_fails(two, "solution-incomplete");

  TowerRecord shut = good;
  shut.config.layers[1].sectors = ring("xxxxxxxx");
  check_fails(shut, "fail at 1 | solution-loses");
  check_fails(shut, "unwinnable: floor 1 (layers[1]) cannot be passed");
}

TEST_CASE("a winning solution does not excuse a checkpoint that cannot be won from") {
  TowerRecord record{tower_of(Preset::helix, {"o.......", "xxo....x"})};
  record.config.physics.checkpoint_every = 1;
  record.config.physics.start_height = 0.17;
  DropTower tower(record.config);
  record.replay = follow_hints(tower);
  REQUIRE(tower.solved());
  check_fails(record, "fail at 1 | checkpoint-unwinnable");
}

TEST_CASE("only easy towers may fall to idle play") {
  TowerRecord record{tower_of(Preset::helix, {"o.......", "o.......", "..o....."})};
  CHECK(outcome(record) == "pass");
  record.difficulty = Difficulty::easy;
  CHECK(outcome(record) == "pass");
  record.difficulty = Difficulty::medium;
  check_fails(record, "idle-play: idle play clears 2 of 3 floors");
}

TEST_CASE("a tower that the hint loses passes with a warning, recorded solution or not") {
  TowerRecord record{load_tower(kTowerData + "winnable/bounce-once-to-time-the-power-smash.json")};
  CHECK(outcome(record).starts_with("pass | hint-loses"));
  Result result;
  record.replay = verify_tower(record, kOurs, {}, result);
  CHECK(outcome(record).starts_with("pass | hint-loses"));
}

TEST_CASE("a time limit leaves a tower undecided") {
  TowerRecord record{tower_of(Preset::helix, {"o.......", "o......."})};
  record.config.layers[1].y = -1e5;
  CHECK(outcome(record, kOurs, {.seconds = 0}).starts_with("undecided"));
}

TEST_CASE("reproducing tells an edited tower from a changed generator") {
  TowerRecord record = good_tower();
  CHECK(outcome(record, kLater, {.reproduce = true}).starts_with("pass | generator-changed"));
  record.config.layers[4].radius = 7;
  CHECK(outcome(record) == "pass");
  check_fails(record, "config.layers[4].radius differs", {.reproduce = true});
  CHECK(outcome(record, kLater, {.reproduce = true}).starts_with("undecided | generator-changed"));

  record = good_tower();
  record.seed = 6;
  check_fails(record, "seed differs", {.reproduce = true});
}

TEST_CASE("towers have the pinned bytes on one thread and on two") {
  for (const int jobs : {1, 2}) {
    std::uint64_t hash = 0;
    for (int kind = 0; kind < 8; ++kind) {
      for (const bool graded : {false, true}) {
        const TowerOptions options{.difficulty = static_cast<Difficulty>(kind % 4),
                                   .preset = static_cast<Preset>(kind / 4)};
        const Recipe recipe = tower_recipe({.options = options, .grade = graded});
        const auto make = [&](std::uint64_t seed) {
          std::string text;
          recipe.make(seed, text);
          return text;
        };
        const auto add = [&](const std::string& text) {
          for (const unsigned char c : text) hash = mix_bits(hash + c);
        };
        run_with_jobs(jobs, [&] { run_batch(graded ? 6 : 200, make, add); });
      }
    }
    // A change here is a change of users' levels: raise kGeneratorVersion with it.
    CHECK(kGeneratorVersion == 3);
    CHECK(hash == 0xd3a39c900a48a958);
  }
}

}  // namespace dropforge::pack
