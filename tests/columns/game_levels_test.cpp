#include <cmath>

#include "tests/columns/game_support.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge::columns;
using namespace dropforge::columns::test;

namespace {

DropConfig two_stages() {
  DropConfig config = puzzle_config({"", ""});
  config.board.reset();
  config.stages = {{"One", {"rr", ".r"}}, {"Two", {"bb", ".b"}, 0, 7}};
  config.limits.throws = 4;
  return config;
}

}  // namespace

TEST_CASE("stages follow one another, each under its own limits, until the game is complete") {
  DropGame game(two_stages());
  CHECK(game.state().stage == "One");
  CHECK(game.state().throws_left == 4);
  CHECK(game.state().time_left == -1);
  CHECK(game.state().push_in == -1);
  REQUIRE(carry(game, 0, 1));
  CHECK(game.settle().status == DropStatus::clear);
  CHECK(game.state().status_remaining == 2);

  const DropGameState second = game.tick(2);
  CHECK(second.stage == "Two");
  CHECK(second.throws_left == -1);
  CHECK(second.time_left == 7);
  CHECK(second.level_cleared == 0);
  REQUIRE(carry(game, 0, 1));
  const DropGameState end = game.tick(5);
  CHECK(end.status == DropStatus::complete);
  CHECK(end.score == 12);
  CHECK(end.cleared == 6);
}

TEST_CASE("retry and go_to_level keep the score, and reset does not") {
  DropGame game(two_stages());
  REQUIRE(carry(game, 0, 1));
  game.settle();
  game.retry();
  CHECK(columns_of(game) == Texts{"r", "rr"});
  CHECK(game.state().throws_left == 4);
  game.go_to_level(2);
  CHECK(game.stage() == game.stage(2));
  CHECK(game.stage(3) == nullptr);
  CHECK(game.state().score == 6);
  CHECK_THROWS_WITH(game.go_to_level(3), ContainsSubstring("1 to 2"));
  CHECK_THROWS(game.go_to_level(0));
  game.reset();
  CHECK(game.state().level == 1);
  CHECK(game.state().score == 0);
}

TEST_CASE("a board is not clear while pieces are held") {
  DropGame game(puzzle_config({"rrr"}));
  REQUIRE(game.grab());
  CHECK(game.tick(1).status == DropStatus::playing);
  CHECK(DropGame(puzzle_config({""})).tick(kDropStep).status == DropStatus::clear);
}

TEST_CASE("the last throw's chain runs out before the limit is judged") {
  DropConfig config = puzzle_config({"r", "rr", "bbrb"});
  config.limits.throws = 1;
  DropGame winner(config);
  REQUIRE(carry(winner, 0, 1));
  CHECK(winner.settle().status == DropStatus::clear);

  DropGame loser(config);
  REQUIRE(carry(loser, 0, 2));
  CHECK_FALSE(carry(loser, 1, 0));
  CHECK(loser.settle().lost_cause == DropLoss::limit);
}

TEST_CASE("bubbles can still be popped after the last throw") {
  DropConfig config = puzzle_config({"r", "rr", "", "o"});
  config.limits.throws = 1;
  config.rules.bubble_pop_on_grab = true;
  DropGame game(config);
  REQUIRE(carry(game, 0, 1));
  CHECK(game.settle().status == DropStatus::playing);
  REQUIRE(grab_at(game, 3));
  CHECK(game.settle().status == DropStatus::clear);
}

TEST_CASE("the clock runs through a chain, whose points are kept when time is up") {
  DropConfig config = puzzle_config({"r", "rr"});
  config.limits.seconds = 0.5;
  DropGame game(config);
  REQUIRE(carry(game, 0, 1));
  const DropGameState state = game.settle();
  CHECK(state.lost_cause == DropLoss::time);
  CHECK(state.score == 6);
  CHECK_FALSE(state.busy);
}

TEST_CASE("a quota ends the level, and the next starts on a fresh board") {
  DropConfig config = still_config({"r", "rr", "b", "bb", "y"});
  config.objective = {.kind = ObjectiveKind::quota, .count = 5};
  DropGame game(config);
  REQUIRE(carry(game, 0, 1));
  CHECK(game.settle().quota_left == 2);
  REQUIRE(carry(game, 2, 3));
  CHECK(game.settle().status == DropStatus::clear);
  CHECK(game.state().quota_left == 0);
  const DropGameState next = game.tick(2);
  CHECK(next.level == 2);
  CHECK(next.quota_left == 5);
  CHECK(next.pieces.size() == 7);
}

TEST_CASE("endless play goes up a level for every so many pieces, on the same board") {
  DropConfig config = still_config({"rr", "rrr", "b"});
  config.levels = {{{.push_interval = 6}, {.push_interval = 5}}, 1, 2};
  DropGame game(config);
  REQUIRE(carry(game, 0, 1));
  CHECK(game.settle().level_cleared == 1);
  CHECK(only<event::LevelUp>(game.drain()) == std::vector{event::LevelUp{2}, event::LevelUp{3}});
  CHECK(game.level_row().push_interval == 5);
  CHECK(game.level_row(1).push_interval == 6);
  CHECK(columns_of(game) == Texts{"", "", "b"});
}

TEST_CASE("the time objective completes when its clock runs out, not counting READY") {
  DropConfig config = still_config({"r"});
  config.objective = {.kind = ObjectiveKind::time, .seconds = 3};
  config.timing.ready = 1;
  DropGame game(config);
  CHECK(game.tick(3).time_left == 1);
  CHECK(game.tick(1).status == DropStatus::complete);
}

TEST_CASE("time must be a number that is not negative") {
  DropGame game(still_config({"r"}));
  for (const double dt : {-1.0, std::nan(""), HUGE_VAL})
    CHECK_THROWS_WITH(game.advance(dt), ContainsSubstring("dt"));
  CHECK_THROWS(game.settle(-1));
}
