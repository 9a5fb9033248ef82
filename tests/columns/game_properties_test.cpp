#include <set>

#include "libgen/puzzle/moves/play.hpp"
#include "tests/columns/random_game.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge;
using namespace dropforge::columns;
using namespace dropforge::columns::test;

namespace {

std::multiset<PieceId> ids_in(const DropGameState& state) {
  std::multiset<PieceId> ids;
  for (const DropPieceState& shown : state.pieces) ids.insert(shown.id);
  for (const DropHeldState& held : state.hand) ids.insert(held.id);
  return ids;
}

bool hangs_without_gaps(const DropGameState& state) {
  std::vector<int> heights(state.cols);
  for (const DropPieceState& shown : state.pieces) {
    if (shown.row != heights[shown.col]++) return false;
    if (shown.phase == DropPhase::rest && shown.y != shown.row) return false;
    if (shown.row >= state.rows && state.status != DropStatus::lost) return false;
  }
  return heights == state.heights;
}

/// Follows a game from its events alone.
struct Ledger {
  std::multiset<PieceId> ids;
  double score = 0;
  std::int64_t cleared = 0;
  std::int64_t chained = 0;
  bool fresh_board = false;

  void operator()(const event::LevelStart&) { fresh_board = true; }
  void operator()(const event::Push& push) { ids.insert(push.ids.begin(), push.ids.end()); }
  void operator()(const event::Garbage& line) { ids.insert(line.ids.begin(), line.ids.end()); }
  void operator()(const event::Clear& clear) { cleared += clear.count; }
  void operator()(const event::ChainEnd& end) { chained += end.cleared; }
  void operator()(const event::Score& scored) { score += scored.points; }
  void operator()(const event::Vanish& vanish) {
    for (const PieceId id : vanish.ids) ids.erase(id);
  }
  void operator()(const auto&) {}
};

Board board_of(const DropGameState& state) {
  Board board(state.cols);
  for (const DropPieceState& shown : state.pieces) board[shown.col].push_back(shown.piece);
  return board;
}

}  // namespace

TEST_CASE(
    "under random input ids are conserved, columns have no gaps and the score is the sum of its events") {
  std::set<std::string_view> kinds_seen;
  for (int seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    DropGame game(random_config(random));
    Ledger ledger;
    for (int input = 0; input < 200; ++input) {
      random_input(game, random);
      const DropGameState state = game.tick(random.uniform(0, 0.2));
      for (const DropEvent& happened : game.drain()) {
        std::visit(ledger, happened);
        kinds_seen.insert(kind_of(happened));
      }
      if (std::exchange(ledger.fresh_board, false)) ledger.ids = ids_in(state);
      REQUIRE(ids_in(state) == ledger.ids);
      REQUIRE(hangs_without_gaps(state));
      REQUIRE(state.score == ledger.score);
      REQUIRE(state.cleared == ledger.cleared);
      if (!state.busy) REQUIRE(ledger.chained == ledger.cleared);
    }
  }
  CHECK(kinds_seen.size() == std::variant_size_v<DropEvent>);
}

TEST_CASE("a game does not depend on how dt is sliced") {
  for (int seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    DropGame whole(random_config(random));
    DropGame sliced = whole;
    for (int input = 0; input < 150; ++input) {
      Random same = random;
      random_input(whole, random);
      random_input(sliced, same);
      // Whole steps are the hard case: the slices may add up to a hair less.
      const double dt = random.chance(0.5) ? random.below(30) * kDropStep : random.uniform(0, 0.2);
      const int slices = random.between(2, 40);
      whole.advance(dt);
      for (int slice = 0; slice < slices; ++slice) sliced.advance(dt / slices);
      REQUIRE(whole.state() == sliced.state());
      REQUIRE(whole.drain() == sliced.drain());
    }
  }
}

TEST_CASE("a restored snapshot replays the same events") {
  for (int seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    DropGame game(random_config(random));
    DropGame follower(game.config());
    for (int input = 0; input < 200; ++input) {
      if (input % 7 == 0) {
        follower.reset();
        follower.restore(game.snapshot());
        game.drain();
      }
      Random same = random;
      random_input(game, random);
      random_input(follower, same);
      const double dt = random.uniform(0, 0.2);
      REQUIRE(game.tick(dt) == follower.tick(dt));
      REQUIRE(game.drain() == follower.drain());
    }
  }
}

TEST_CASE("for a player who waits, the timed game equals the settled rules under any timing and readings") {
  int chains = 0;
  for (int seed = 0; seed < 5000; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    DropConfig config = still_config(random_columns(random, random.between(2, 10), 8));
    config.rules = random_rules(random);
    config.rules.throw_overflow = ThrowOverflow::refuse;
    config.timing = random_timing(random);
    config.timing.ready = 0;
    if (seed % 3 != 0) config.readings = random_readings<DropReadings>(random);
    DropGame game(config);

    puzzle::Puzzle settled{board_of(game.state()), config.rows, config.rules, config.readings, config.timing};
    puzzle::Move move;
    for (int input = 0; input < 30; ++input) {
      const int col = random.below(config.cols);
      const bool throws = random.chance(0.4);
      puzzle::Move tried = move;
      if (throws) {
        tried.throw_col = col;
      } else {
        tried.grabs.push_back(col);
      }
      const bool taken = throws ? throw_at(game, col) : grab_at(game, col);
      const Board board = board_of(game.settle());
      if (taken) move = tried;
      if (!throws) continue;
      const puzzle::Playback playback = puzzle::play(settled, {tried});
      REQUIRE(playback.fault.empty() == taken);
      if (!taken) continue;
      REQUIRE(playback.moves.at(0).after == board);
      settled.board = board;
      move = {};
    }
    chains += game.state().max_chain > 1 ? 1 : 0;
  }
  CHECK(chains > 100);
}
