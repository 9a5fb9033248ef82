#include "libgen/view/play/tower_run.hpp"

#include "libgen/tower/generator.hpp"
#include "libgen/tower/play/referee.hpp"
#include "libgen/view/drawing/tower_picture.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge;
using namespace dropforge::tower;

namespace {

TowerConfig solid_floors(std::initializer_list<double> heights) {
  TowerConfig config;
  for (const double y : heights) config.layers.push_back({.y = y, .sectors = {.count = 8}});
  return config;
}

}  // namespace

TEST_CASE("frames end where the verifier's play ends, with each contact on the ball's path") {
  const Preset preset = GENERATE(Preset::helix, Preset::smash);
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const TowerLevel level =
        generate_drop_tower({.seed = seed, .difficulty = Difficulty::very_hard, .preset = preset});
    const Course course(level.config);
    const view::TowerRun run = view::run_tower(course, level.replay);
    CHECK(run.frames.front().round == course.start());
    CHECK(run.frames.back().round == Referee(course.config()).play(level.replay).end);

    Ticks longest = 0;
    double worst_turn = 0;
    for (std::size_t i = 1; i < run.frames.size(); ++i) {
      const view::TowerFrame& frame = run.frames[i];
      REQUIRE(frame.round.ticks > run.frames[i - 1].round.ticks);
      longest = std::max(longest, frame.round.ticks - run.frames[i - 1].round.ticks);
      worst_turn = std::max(worst_turn, std::abs(shorter_way(frame.turned - frame.round.rotation)));
    }
    CHECK(longest == 4);
    CHECK(worst_turn < 1e-9);

    int descents = 0;
    for (const auto& [contact, frame] : run.contacts) {
      CHECK(std::abs(shorter_way(contact.angle + run.offsets[contact.layer] - run.frames[frame].travelled)) <
            1e-9);
      descents += descends(contact.outcome) ? 1 : 0;
    }
    CHECK(descents == course.floors());
  }
}

TEST_CASE("a very long play gives a bounded number of frames, and still its last") {
  const TowerConfig config = solid_floors({0});
  const view::TowerRun run = view::run_tower(Course(config), {{3'000'001, {}}});
  CHECK(run.frames.size() < 21'000);
  CHECK(run.frames.back().round.ticks == 3'000'001);
}

TEST_CASE("a hint that is stuck is shown for a few seconds on the floor that stops it") {
  TowerConfig config = solid_floors({0, -2});
  config.layers[0].sectors.gaps = 0b1110;
  const Course course(config);
  const Round end = Referee(course.config()).play(view::hinted_attempt(course)).end;
  CHECK(end.layer == 1);
  CHECK(seconds(end.ticks) < 8);
}

TEST_CASE("heights map in straight lines between floors, even across the range of a double") {
  const TowerConfig near = solid_floors({0, -2});
  const view::Elevation elevation(Course(near), {100, 140}, 10);
  CHECK(elevation.of(50) == 10);
  CHECK(elevation.of(0.16) == 100);
  CHECK(view::tenth(elevation.of(-0.84)) == 120);
  CHECK(elevation.of(-50) == 140);

  const TowerConfig far = solid_floors({1e308, -1e308});
  CHECK(view::Elevation(Course(far), {100, 140}, 10).of(0) == 120);
}

TEST_CASE("a small picture of a tall tower holds the floor that fails") {
  view::ShownTower tower;
  tower.config.layers.resize(500);
  CHECK(view::floors_to_show(tower, 50).first == 0);
  for (const int floor : {0, 49, 50, 300, 499}) {
    tower.failed_floor = floor;
    const view::Floors floors = view::floors_to_show(tower, 50);
    CHECK((floors.first <= floor && floor < floors.end && floors.end == floors.first + 50 &&
           floors.end <= 500));
  }
}
