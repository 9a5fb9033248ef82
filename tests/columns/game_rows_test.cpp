#include <algorithm>

#include "tests/columns/game_support.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge::columns;
using namespace dropforge::columns::test;

namespace {

DropConfig fed_config(const Texts& columns, const Texts& strip) {
  DropConfig config = still_config(columns);
  config.generator = {.kind = GeneratorKind::strip, .rows = strip};
  config.levels.table = {{.push_interval = 2}};
  return config;
}

/// The pieces of many fresh boards, as columns.
Texts sample(DropConfig config) {
  config.start_rows = config.rows;
  DropGame game(config);
  Texts columns;
  for (int board = 0; board < 200; ++board, game.retry()) {
    for (const std::string& column : columns_of(game)) columns.push_back(column);
  }
  return columns;
}

}  // namespace

TEST_CASE("a natural row slides in when its interval has passed, and starts no clear") {
  DropGame game(fed_config({"rr", "b"}, {"ry"}));
  game.drain();
  CHECK(game.tick(1.5).push_in == 0.5);
  const DropGameState pushed = game.tick(0.5);
  CHECK(game.drain() == std::vector<DropEvent>{event::Push{false, {4, 5}}});
  CHECK(pushed.pieces[0].phase == DropPhase::push);
  CHECK(pushed.pieces[0].y == -1);
  CHECK(pushed.push_in == 2);
  CHECK(game.tick(1).pieces[0].y == 0);
  CHECK(columns_of(game) == Texts{"rrr", "yb"});
}

TEST_CASE("a push that overflows a column loses") {
  DropGame game(fed_config({"rb", ""}, {"yy"}));
  CHECK(game.tick(17).status == DropStatus::playing);
  CHECK(game.tick(1).lost_cause == DropLoss::push);
}

TEST_CASE("natural rows and garbage wait for a clear, and a manual push does not") {
  DropConfig config = fed_config({"r", "rr"}, {"by"});
  config.timing.pop = 10;
  CHECK_FALSE(DropGame(config).push_row());
  config.rules.manual_push = true;
  DropGame game(config);
  REQUIRE(carry(game, 0, 1));
  const double push_in = game.tick(1).push_in;
  CHECK(game.receive_garbage(1) == 1);
  const DropGameState later = game.tick(5);
  CHECK(later.push_in == push_in);
  CHECK(later.pending_garbage == 1);

  CHECK(game.push_row());
  CHECK(only<event::Push>(game.drain()).at(0).manual);
  CHECK(game.settle().push_in == 2);
  CHECK(columns_of(game) == Texts{"b", "y"});
  CHECK(game.tick(0.1).pending_garbage == 0);
}

TEST_CASE("a strip appears as written, loops, and starts at any row") {
  DropConfig config = fed_config({""}, {"r", "b", "y"});
  config.board.reset();
  config.rows = 4;
  Texts columns = sample(config);
  std::ranges::sort(columns);
  columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
  CHECK(columns == Texts{"byrb", "rbyr", "yrby"});
}

TEST_CASE("random rows repeat colours and mix in specials at their chances") {
  DropConfig config = magical_drop_preset();
  config.levels.table = {{.push_interval = 6}};
  const auto share = [&](const auto& counts) {
    double hits = 0;
    double cells = 0;
    for (const std::string& column : sample(config)) {
      for (std::size_t row = 1; row < column.size(); ++row, ++cells)
        hits += counts(column[row], column[row - 1]);
    }
    return hits / cells;
  };
  CHECK(share(std::equal_to()) == Approx(0.3).margin(0.02));
  config.levels.table[0].repeat = 0;
  CHECK(share(std::equal_to()) == 0);

  config.levels.table[0].specials = {{Piece::of(DropKind::ice), 0.1}, {Piece::of(DropKind::special), 0.2}};
  CHECK(share([](char piece, char) { return piece == '#'; }) == Approx(0.1).margin(0.02));
  CHECK(share([](char piece, char) { return piece == 'G'; }) == Approx(0.05).margin(0.01));
}

TEST_CASE("a seed fixes the rows, and reset goes on with its sequence") {
  DropGame game(magical_drop_preset({.seed = 7}));
  const Texts first = columns_of(game);
  CHECK(game.state().heights == std::vector(7, 5));
  CHECK(columns_of(DropGame(magical_drop_preset({.seed = 7}))) == first);
  CHECK(columns_of(DropGame(magical_drop_preset({.seed = 8}))) != first);
  game.reset();
  CHECK(columns_of(game) != first);
}

TEST_CASE("a random colour on an authored board becomes a colour in play") {
  DropConfig config = still_config({"?????", "$$$$$"});
  config.colours = 1;
  CHECK(columns_of(DropGame(config)) == Texts{"rrrrr", "RRRRR"});
}

TEST_CASE("garbage is capped, offset newest first, and enters a line at a time") {
  DropConfig config = still_config({"r", "r"});
  config.garbage.cap = 3;
  DropGame game(config);
  game.drain();
  const std::vector<GarbageLine> lines = {{std::nullopt, Piece::of(DropKind::ice)},
                                          {Piece::bomb(2), std::nullopt}};
  CHECK(game.receive_garbage(lines) == 2);
  CHECK(game.receive_garbage(5) == 1);
  CHECK(game.receive_garbage(1) == 0);
  CHECK(game.offset_garbage(1) == 1);
  CHECK(game.tick(0.1).pending_garbage == 1);
  game.advance(0.1);
  CHECK(game.drain() == std::vector<DropEvent>{event::GarbageQueued{2, 2}, event::GarbageQueued{1, 3},
                                               event::Garbage{{3}, {1}}, event::Garbage{{4}, {0}}});
  CHECK(columns_of(game) == Texts{"2r", "#r"});
  CHECK(game.offset_garbage(4) == 0);
}

TEST_CASE("garbage that overflows a column loses") {
  DropGame game(still_config({"rby", ""}));
  game.receive_garbage(8);
  CHECK(game.tick(1).lost_cause == DropLoss::garbage);
  CHECK(game.receive_garbage(1) == 0);
}

TEST_CASE("an invalid garbage line is refused, and nothing is queued") {
  DropGame game(still_config({"r", "r"}));
  const GarbageLine good(2, Piece::of(DropKind::normal, 0));
  CHECK_THROWS_WITH(game.receive_garbage(std::vector{good, GarbageLine(3)}), ContainsSubstring("3 entries"));
  CHECK_THROWS_WITH(game.receive_garbage(std::vector(1, GarbageLine(2, Piece::of(DropKind::normal, 5)))),
                    ContainsSubstring("colour 5"));
  CHECK(game.state().pending_garbage == 0);
}

TEST_CASE("once time is up, rows come at the fast interval") {
  DropConfig config = fed_config({"", ""}, {"rb"});
  config.limits = {.seconds = 1, .fast_push = 0.25};
  DropGame game(config);
  const DropGameState state = game.tick(2);
  CHECK(state.status == DropStatus::playing);
  CHECK(state.time_left == 0);
  CHECK(state.heights[0] == 4);
  CHECK(game.tick(2).lost_cause == DropLoss::push);
}
