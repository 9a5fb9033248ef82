#include "tests/columns/game_support.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge::columns;
using namespace dropforge::columns::test;

namespace {

GrabRefusal refusal_at(DropGame& game, int col) {
  game.drain();
  REQUIRE_FALSE(grab_at(game, col));
  return only<event::GrabRefused>(game.drain()).at(0).reason;
}

}  // namespace

TEST_CASE("the clown stops at an edge, or wraps and counts the jump") {
  DropConfig config = still_config({"r", "b", "y"});
  DropGame walled(config);
  walled.drain();
  CHECK_FALSE(walled.move(-1));
  CHECK_FALSE(walled.move_to(3));
  CHECK(walled.move(1));
  CHECK(walled.drain() == std::vector<DropEvent>{event::Move{1, false}});
  CHECK_THROWS_WITH(walled.move(2), ContainsSubstring("-1 or 1"));

  config.clown.wrap = true;
  DropGame open(config);
  open.drain();
  CHECK(open.move(-1));
  CHECK(open.move(1));
  CHECK(open.drain() == std::vector<DropEvent>{event::Move{2, true}, event::Move{0, true}});
  CHECK(open.state().clown == ClownState{0, 2});
}

TEST_CASE("only moving is possible before play starts") {
  DropConfig config = still_config({"r", "b"});
  config.timing.ready = 0.5;
  DropGame game(config);
  CHECK(game.move(1));
  CHECK_FALSE(game.grab());
  const DropGameState waiting = game.tick(0.25);
  CHECK(waiting.status == DropStatus::ready);
  CHECK(waiting.status_time == 0.25);
  CHECK(waiting.status_remaining == 0.25);
  CHECK(game.tick(0.25).status == DropStatus::playing);
  CHECK(game.grab());
}

TEST_CASE("grabbed pieces keep their ids and order, and fly down to the clown") {
  DropConfig config = still_config({"brr", "R", ""});
  config.timing.grab_speed = 8;
  DropGame game(config);
  game.drain();
  REQUIRE(game.grab());
  CHECK(game.drain() == std::vector<DropEvent>{event::Grab{0, {2, 3}, {1, 2}}});
  CHECK(game.state().hand[1].y == 2);
  CHECK(game.tick(0.5).hand[1].y == 6);
  CHECK(game.tick(0.5).hand[1].y == 10);

  REQUIRE(grab_at(game, 1));
  CHECK(game.state().hand[0].from_col == 1);
  REQUIRE(throw_at(game, 2));
  CHECK(only<event::Throw>(game.drain()) == std::vector{event::Throw{2, {4, 2, 3}}});
}

TEST_CASE("a refused grab gives its reason") {
  DropConfig config = still_config({"", "#", "o", "rrr", "b", ""});
  config.rules.hand_limit = 2;
  DropGame game(config);
  CHECK(refusal_at(game, 0) == GrabRefusal::empty);
  CHECK(refusal_at(game, 1) == GrabRefusal::ungrabbable);
  CHECK(refusal_at(game, 2) == GrabRefusal::ungrabbable);
  REQUIRE(grab_at(game, 4));
  CHECK(refusal_at(game, 3) == GrabRefusal::colour);
  REQUIRE(throw_at(game, 5));
  CHECK(refusal_at(game, 5) == GrabRefusal::blocked);
  REQUIRE(grab_at(game, 3));
  CHECK(refusal_at(game, 3) == GrabRefusal::full);
  REQUIRE(throw_at(game, 3));
  run_ticks(game, 30);
  CHECK(refusal_at(game, 3) == GrabRefusal::blocked);
}

TEST_CASE("a throw flies nine rows in 0.12 s") {
  DropGame game(still_config({"r", "b"}));
  CHECK_FALSE(game.throw_hand());
  REQUIRE(carry(game, 0, 1));
  CHECK(game.state().pieces[1].phase == DropPhase::throw_);
  CHECK(game.state().pieces[1].y == 10);
  CHECK_FALSE(game.busy());
  CHECK_FALSE(game.idle());
  run_ticks(game, 7);
  CHECK(game.state().pieces[1].y == 5.5);
  CHECK(game.settle().pieces[1].y == 1);
  CHECK(game.seconds_played() == Approx(0.12).margin(kDropStep / 2));
}

TEST_CASE("a throw past the bottom loses or is refused, even if it would clear") {
  DropConfig config = still_config({"brr", "r"});
  config.rows = 3;
  DropGame refusing(config);
  CHECK_FALSE(carry(refusing, 1, 0));
  CHECK(refusing.state().hand.size() == 1);

  config.rules.throw_overflow = ThrowOverflow::lose;
  DropGame losing(config);
  CHECK(carry(losing, 1, 0));
  CHECK(losing.state().lost_cause == DropLoss::throw_);
  CHECK(columns_of(losing) == Texts{"brrr", ""});
  CHECK_FALSE(losing.move(1));
  CHECK_FALSE(losing.grab());
}

TEST_CASE("a clear during a clear extends the chain, and one after it starts a new one") {
  const int wait = GENERATE(30, 120);
  DropGame game(still_config({"rr", "r", "bb", "b"}));
  REQUIRE(carry(game, 1, 0));
  run_ticks(game, wait);
  REQUIRE(carry(game, 3, 2));
  game.settle();
  const auto ends = only<event::ChainEnd>(game.drain());
  if (wait == 30) {
    CHECK(ends == std::vector{event::ChainEnd{2, 6, 36, 3}});
  } else {
    CHECK(ends == std::vector(2, event::ChainEnd{1, 3, 6, 0}));
  }
}

TEST_CASE("a piece thrown under clocks does not join them, and is checked again when it has risen") {
  DropGame game(still_config({"bbrr", "r", "r", "b"}));
  REQUIRE(carry(game, 1, 0));
  run_ticks(game, 20);
  SECTION("their colour stays") {
    REQUIRE(carry(game, 2, 0));
    game.settle();
    CHECK(columns_of(game) == Texts{"bbr", "", "", "b"});
  }
  SECTION("the colour above them chains") {
    REQUIRE(carry(game, 3, 0));
    CHECK(game.settle().max_chain == 2);
    CHECK(columns_of(game) == Texts{"", "", "r", ""});
  }
}

TEST_CASE("a grab stops at clocks, and can take a piece that hangs under them or is rising") {
  const int wait = GENERATE(30, 100);
  DropGame game(still_config({"r", "rr", "bbrb"}));
  REQUIRE(carry(game, 0, 1));
  run_ticks(game, wait);
  CHECK(game.state().pieces.back().phase == (wait == 30 ? DropPhase::rest : DropPhase::rise));
  REQUIRE(grab_at(game, 2));
  CHECK(game.state().hand.size() == (wait == 30 ? 1 : 3));
  CHECK(game.settle().max_chain == 1);
  CHECK(only<event::ChainEnd>(game.drain()).size() == 1);
}

TEST_CASE("a throw does not overtake the rising piece above it") {
  DropGame game(still_config({"r", "rr", "rb", "bb"}));
  REQUIRE(carry(game, 0, 1));
  run_ticks(game, 100);
  REQUIRE(game.state().pieces[0].phase == DropPhase::rise);
  REQUIRE(carry(game, 3, 2));
  while (game.state().chain == 1) {
    const DropGameState state = game.state();
    CHECK(state.pieces[1].y >= state.pieces[0].y + 1);
    run_ticks(game, 1);
  }
  CHECK(game.settle().max_chain == 2);
  CHECK(game.state().pieces.empty());
}
