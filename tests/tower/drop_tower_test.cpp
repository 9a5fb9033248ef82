#include "libgen/tower/drop_tower.hpp"

#include <cmath>

#include "tests/support/catch.hpp"
#include "tests/tower/towers.hpp"

namespace dropforge::tower {
namespace {

/// Steps until the message or the layer changes, or the ball bounces.
void to_next_contact(DropTower& tower) {
  const int layer = tower.round().layer;
  do {
    tower.step(kTick);
  } while (tower.round().layer == layer && !tower.lost() &&
           tower.round().ball.vy != tower.config().physics.bounce);
}

void random_input(DropTower& tower, Random& random) {
  tower.rotate(random.uniform(-0.5, 0.5));
  tower.hold(random.chance(0.4));
  tower.step(random.uniform(0, 0.1));
}

const std::vector<std::string_view> kOpenTower(8, "o.......");

}  // namespace

TEST_CASE("a round starts ready, above the first platform") {
  const DropTower tower = create_drop_tower(tower_of(Preset::helix, {"o.x....."}));
  CHECK(tower.state() == TowerState{.y = 1.4, .last = "Ready"});
  CHECK(tower.controls().drag_turn == 0.012);
  CHECK(tower.sector() == TowerSector::gap);
  CHECK(tower.sector(0, 0, -kTurn / 4) == TowerSector::hazard);
  CHECK(tower.sector(0, 0, -kTurn / 16) == TowerSector::safe);
  CHECK(tower.sector(1, 0, 1) == TowerSector::gap);
  CHECK(tower.sector(-1, 0, 1) == TowerSector::gap);
}

TEST_CASE("descents score by the streak, and the fourth is a power smash") {
  DropTower tower(tower_of(Preset::helix, {"o.......", "o.......", "o.......", "xxxxxxxx", "........"}));
  for (const int score : {20, 50, 90, 100}) {
    to_next_contact(tower);
    CHECK(tower.state().score == score);
  }
  CHECK(tower.state().last == "Power smash!");
  CHECK(tower.state().broken == std::vector{3});
  CHECK(tower.state().best_streak == 3);
  to_next_contact(tower);
  CHECK(tower.state().last == "Bounced");
}

TEST_CASE("a smash hazard is harmless until the ball dives, and an ended round stands still") {
  DropTower tower(tower_of(Preset::smash, {"x......."}));
  tower.rotate(2);
  to_next_contact(tower);
  CHECK_FALSE(tower.lost());
  CHECK(tower.state().rotation == 0);
  tower.press();
  to_next_contact(tower);
  REQUIRE(tower.lost());
  const TowerState end = tower.state();
  tower.step(0.1);
  CHECK(tower.state() == end);
  CHECK_FALSE(tower.hint());
  tower.release();
  CHECK_FALSE(tower.state().holding);
}

TEST_CASE("inputs and controls outside their ranges are refused") {
  const TowerConfig config = tower_of(Preset::helix, kOpenTower);
  DropTower tower(config);
  for (const double bad : {-0.001, 0.101, std::nan("")}) CHECK_THROWS_AS(tower.step(bad), Error);
  for (const double bad : {-6.3, 6.3, std::nan("")}) CHECK_THROWS_AS(tower.rotate(bad), Error);
  CHECK_THROWS_AS(tower.drag(HUGE_VAL), Error);
  CHECK_THROWS_AS(DropTower(config, {.drag_turn = 0}), Error);
  CHECK_THROWS_AS(DropTower(config, {.max_drag_turn = 6.3}), Error);
  CHECK(tower.state() == DropTower(config).state());
}

TEST_CASE("a drag turns by dragTurn up to maxDragTurn, and a press is an undo point") {
  const TowerConfig config = tower_of(Preset::helix, kOpenTower);
  DropTower tower(config);
  tower.press();
  tower.drag(10);
  CHECK(tower.state().rotation == Approx(0.12));
  CHECK_FALSE(tower.state().holding);
  tower.drag(-1e300);
  CHECK(tower.state().rotation == Approx(kTurn - 0.88));
  CHECK(tower.undo());
  CHECK(tower.state().rotation == 0);

  DropTower unmarked(config, {.undo_on_press = false});
  unmarked.press();
  CHECK_FALSE(unmarked.undo());
}

TEST_CASE("undo goes to just before the last landing, and new play drops the redo") {
  DropTower tower(tower_of(Preset::helix, {"x...o..."}));
  CHECK_FALSE(tower.redo());
  to_next_contact(tower);
  const Ticks lost_at = tower.round().ticks;
  REQUIRE(tower.undo());
  CHECK(tower.round().ticks == lost_at - 1);
  tower.rotate(kHalfTurn);
  CHECK_FALSE(tower.redo());
  tower.step(kTick);
  CHECK(tower.solved());
}

TEST_CASE("a retry restores the checkpoint, and a reset the start") {
  TowerConfig config = tower_of(Preset::smash, std::vector<std::string_view>(8, "........"));
  DropTower tower(config);
  tower.hold(true);
  while (tower.round().layer < 5) tower.step(kTick);
  TowerState expected = tower.state();
  CHECK(expected.checkpoint == 5);
  while (!tower.solved()) tower.step(kTick);
  tower.retry_checkpoint();
  expected.y = config.layers[5].y + 1.4;
  expected.vy = 0;
  expected.holding = false;
  expected.last = "Back at the checkpoint";
  CHECK(tower.state() == expected);
  CHECK_FALSE(tower.undo());
  tower.reset();
  tower.retry_checkpoint();
  CHECK(tower.state() == DropTower(config).state());
}

TEST_CASE("added layers bring a solved tower back to life, or are refused whole") {
  const TowerConfig longer = tower_of(Preset::helix, {"o.......", "....o...", "..o....."});
  DropTower tower(tower_of(Preset::helix, {"o......."}));
  follow_hints(tower);
  REQUIRE(tower.solved());
  CHECK_THROWS_WITH(tower.add_layers(std::vector{longer.layers[2], longer.layers[1]}),
                    ContainsSubstring("layers[2].y"));
  CHECK_THROWS_WITH(tower.add_layers(std::vector(kMaxLayers, longer.layers[1])), ContainsSubstring("10001"));
  CHECK(tower.solved());
  CHECK(tower.add_layers(std::span(longer.layers).subspan(1)) == 3);
  CHECK_FALSE(tower.solved());
  follow_hints(tower);
  CHECK(tower.solved());
}

TEST_CASE("play does not depend on how dt is sliced") {
  Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    DropTower whole(random_tower(random, trial % 2 == 0 ? Preset::helix : Preset::smash));
    DropTower sliced = whole;
    for (int frame = 0; frame < 40; ++frame) {
      const Input input{random.uniform(-1, 1), random.chance(0.3)};
      for (DropTower* tower : {&whole, &sliced}) {
        tower->rotate(input.rotate);
        tower->hold(input.hold);
      }
      double left = random.chance(0.5) ? random.between(1, 12) / 120.0 : random.uniform(0, 0.1);
      whole.step(left);
      for (int part = random.below(8); part > 0; --part) {
        const double slice = left * random.unit();
        sliced.step(slice);
        left -= slice;
      }
      sliced.step(left);
      REQUIRE(sliced.state() == whole.state());
    }
  }
}

TEST_CASE("undo then redo changes nothing, now or later") {
  Random random(4);
  for (int trial = 0; trial < 200; ++trial) {
    DropTower plain(random_tower(random, trial % 2 == 0 ? Preset::helix : Preset::smash));
    DropTower undone = plain;
    for (int frame = 0; frame < 40; ++frame) {
      Random same = random;
      random_input(plain, random);
      random_input(undone, same);
      if (random.chance(0.2)) undone.checkpoint();
      int undos = 0;
      for (int wanted = random.below(5); undos < wanted && undone.undo();) ++undos;
      for (; undos > 0; --undos) REQUIRE(undone.redo());
      REQUIRE_FALSE(undone.redo());
      REQUIRE(undone.state() == plain.state());
    }
  }
}

TEST_CASE("the score is the sum of the descents, and hints keep within turnSpeed after any play") {
  Random random(5);
  for (int trial = 0; trial < 200; ++trial) {
    TowerConfig config = random_tower(random, trial % 2 == 0 ? Preset::helix : Preset::smash);
    config.physics.max_fall_speed = config.physics.dive_speed = 8;  // One platform a tick at most.
    DropTower tower(config);
    int score = 0;
    for (int step = 0; step < 500 && tower.hint(); ++step) {
      const int layer = tower.round().layer;
      const Input hint = tower.hint().value_or(Input{});
      REQUIRE(std::abs(hint.rotate) <= config.physics.turn_speed / 120);
      tower.rotate(random.chance(0.9) ? hint.rotate : random.uniform(-1, 1));
      tower.hold(random.chance(0.9) ? hint.hold : !hint.hold);
      tower.step(kTick);
      if (tower.round().layer > layer) score += 10 * (1 + tower.round().streak);
      REQUIRE(tower.round().score == score);
    }
  }
}

TEST_CASE("10,000 layers can be played, undone to the top and redone") {
  DropTower tower(tower_of(Preset::smash, std::vector<std::string_view>(kMaxLayers, "........")));
  tower.hold(true);
  while (!tower.solved()) tower.step(0.1);
  int undos = 0;
  while (tower.undo()) ++undos;
  CHECK(undos == kMaxLayers);
  CHECK(tower.state().broken.empty());
  while (tower.redo()) --undos;
  CHECK(undos == 0);
  CHECK(tower.state().broken.size() == kMaxLayers);
}

}  // namespace dropforge::tower
