#include "tests/columns/game_support.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge::columns;
using namespace dropforge::columns::test;
using Events = std::vector<DropEvent>;

namespace {

/// The events of the first wave after the bottom of column 0 is thrown to column 1.
Events first_wave(const Texts& columns) {
  DropGame game(still_config(columns));
  REQUIRE(carry(game, 0, 1));
  game.drain();
  run_ticks(game, 30);
  Events events = game.drain();
  REQUIRE(kind_of(events.at(0)) == "land");
  events.erase(events.begin());
  return events;
}

}  // namespace

TEST_CASE("a two-link chain that clears the last stage tells its whole story") {
  DropGame game(puzzle_config({"r", "rr", "bbrb"}));
  REQUIRE(carry(game, 0, 1));
  game.advance(10);
  CHECK(game.drain() == Events{event::LevelStart{1}, event::Grab{0, {1}, {0}}, event::Move{1, false},
                               event::Throw{1, {1}}, event::Land{1, {1}},
                               event::Clear{{2, 3, 1, 6}, 0, 1, 4, ClearCause::match},
                               event::Vanish{{2, 3, 1, 6}}, event::Chain{2},
                               event::Clear{{4, 5, 7}, 1, 2, 3, ClearCause::match}, event::Vanish{{4, 5, 7}},
                               event::ChainEnd{2, 7, 38, 3}, event::Score{38, 38}, event::Attack{2, 7, 5, 3},
                               event::LevelClear{1}, event::Complete{38}});
}

TEST_CASE("each kind of piece has its events") {
  const event::Clear line{{2, 3, 1}, 0, 1, 3, ClearCause::match};
  CHECK(first_wave({"R", "rr", "", "br"}) ==
        Events{line, event::Wipe{0, 1}, event::Clear{{5}, 0, 1, 1, ClearCause::wipe}});
  CHECK(first_wave({"r", "rr", "#", "#"}) == Events{line, event::Thaw{{4, 5}, 0, DropKind::normal}});
  CHECK(first_wave({"*", "rr", "#"}) ==
        Events{line, event::Wipe{0, 1}, event::Thaw{{4}, -1, DropKind::rainbow}});
  CHECK(first_wave({"r", "rr", "jkj"}) ==
        Events{line, event::Thaw{{4, 6}, 1, DropKind::normal}, event::Thaw{{5}, 2, DropKind::normal}});
  CHECK(first_wave({"r", "rr", "o", "o"}) == Events{line, event::BubblePop{{4, 5}}});
  CHECK(first_wave({"r", "rr", "3"}) == Events{line, event::BombTick{4, 2}});
  CHECK(first_wave({"r", "rr", "1", "b"}) ==
        Events{line, event::BombTick{4, 0}, event::Clear{{4, 5}, -1, 1, 2, ClearCause::bomb}});
  CHECK(first_wave({"r", "rr", ">", "o", "b"}) ==
        Events{line, event::BubblePop{{5}}, event::Clear{{4, 6}, -1, 1, 2, ClearCause::arrow}});
}

TEST_CASE("a rainbow that serves two colours is counted once") {
  DropGame game(still_config({"*bb", "rr"}));
  REQUIRE(carry(game, 0, 1));
  CHECK(game.settle().cleared == 5);
}

TEST_CASE("bubbles pop in silence") {
  DropGame game(still_config({"r", "o"}));
  REQUIRE(carry(game, 0, 1));
  run_ticks(game, 20);
  CHECK(game.busy());
  CHECK(game.state().pieces[0].silent);
  const DropGameState state = game.settle();
  CHECK(state.score == 0);
  CHECK(state.cleared == 0);
  CHECK(state.max_chain == 0);
  CHECK(kinds_of(game.drain()) == "level-start grab move throw land bubble-pop vanish");
}

TEST_CASE("a clock shows its progress for 0.667 s") {
  DropGame game(still_config({"r", "rr"}));
  REQUIRE(carry(game, 0, 1));
  while (!game.busy()) run_ticks(game, 1);
  const double began = game.seconds_played();
  run_ticks(game, 40);
  const DropGameState state = game.state();
  CHECK(state.pieces[0].phase == DropPhase::clearing);
  CHECK(state.pieces[0].clear == 0.5);
  CHECK(state.pieces[0].chain == 1);
  CHECK(state.chain == 1);
  CHECK(state.heights == std::vector{0, 3});
  CHECK(game.settle(0.1).busy);
  CHECK(game.settle().chain == 0);
  CHECK(game.seconds_played() - began == Approx(0.667).margin(kDropStep / 2));
}

TEST_CASE("pieces rise 1 row in 0.25 s, 3 in 0.35 s and 5 in 0.45 s") {
  const auto [gap, seconds] = GENERATE(table<int, double>({{1, 0.25}, {3, 0.35}, {5, 0.45}}));
  DropGame game(still_config({"r", "rr", std::string(gap, 'r') + "b"}));
  REQUIRE(carry(game, 0, 1));
  while (game.state().pieces.size() > 1) run_ticks(game, 1);
  const double began = game.seconds_played();
  CHECK(game.state().pieces[0].y == gap);
  CHECK(game.state().pieces[0].row == 0);
  CHECK(game.tick(seconds / 2).pieces[0].y == Approx(gap / 2.0));
  game.settle();
  CHECK(game.seconds_played() - began == Approx(seconds));
}

TEST_CASE("all that one vanish sets rising is checked together") {
  // The blues rise one row and the yellows four, and both lines are one link.
  DropGame game(still_config({"brbb", "rr", "yrrrryy", "r"}));
  REQUIRE(carry(game, 3, 1));
  const DropGameState state = game.settle();
  CHECK(state.pieces.empty());
  CHECK(state.max_chain == 2);
}

TEST_CASE("piece_at gives the piece in a cell, and nothing anywhere else") {
  const DropGame game(still_config({"r2", ""}));
  CHECK(game.piece_at(0, 1) == DropPieceState{2, Piece::bomb(2), 0, 1, 1});
  for (const auto& [col, row] : {std::pair{0, 2}, {1, 0}, {2, 0}, {-1, 0}, {0, -1}})
    CHECK_FALSE(game.piece_at(col, row));
}
