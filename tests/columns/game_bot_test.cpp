#include "tests/columns/bot.hpp"
#include "tests/columns/game_support.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge::columns;
using namespace dropforge::columns::test;

namespace {

bool is_over(const DropGame& game) {
  return game.status() == DropStatus::lost || game.status() == DropStatus::complete;
}

}  // namespace

TEST_CASE("a bot plays each rule set, mode and difficulty to its end") {
  const auto rules = GENERATE(DropRuleSet::md1, DropRuleSet::md2, DropRuleSet::md3);
  const auto mode = GENERATE(MagicalDropMode::endless, MagicalDropMode::quota, MagicalDropMode::time);
  const auto difficulty =
      GENERATE(DropDifficultyName::easy, DropDifficultyName::normal, DropDifficultyName::arcade);
  DropGame game(magical_drop_preset(
      {.mode = mode, .rules = rules, .difficulty = difficulty, .quota = 20, .level_every = 20}));
  for (int move = 0; move < 20000 && !is_over(game); ++move) {
    bot_move(game);
    game.advance(0.9);
  }
  const DropGameState end = game.state();
  CHECK(end.status == (mode == MagicalDropMode::time ? DropStatus::complete : DropStatus::lost));
  CHECK(end.cleared >= 50);
  CHECK((end.level > 1) == (mode != MagicalDropMode::time));
}

TEST_CASE("the built-in solutions play the puzzle preset to its end at each difficulty") {
  const auto difficulty =
      GENERATE(DropDifficultyName::easy, DropDifficultyName::normal, DropDifficultyName::arcade);
  DropGame game(drop_puzzle_preset({.difficulty = difficulty}));
  for (const DropPuzzle& stage : drop_puzzles()) {
    CAPTURE(stage.name);
    REQUIRE(game.tick(kMd3Timing.ready).stage == stage.name);
    for (const Move& move : stage.solution) {
      for (const int col : move.grabs) REQUIRE(grab_at(game, col));
      REQUIRE(throw_at(game, move.throw_col.value_or(-1)));
      game.settle();
    }
    REQUIRE(game.status() == DropStatus::clear);
    game.advance(kMd3Timing.clear);
  }
  CHECK(game.status() == DropStatus::complete);
}

TEST_CASE("two games exchange attacks until one is lost") {
  std::array games = {DropGame(magical_drop_preset({.seed = 1})), DropGame(magical_drop_preset({.seed = 2}))};
  std::array<int, 2> sent{};
  std::array<int, 2> received{};
  for (int match = 0; match < 10; ++match) {
    for (int move = 0; move < 20000 && !is_over(games[0]) && !is_over(games[1]); ++move) {
      for (int side = 0; side < 2; ++side) {
        bot_move(games[side]);
        games[side].advance(0.7);
        const std::vector<DropEvent> events = games[side].drain();
        received[side] += static_cast<int>(only<event::Garbage>(events).size());
        for (const event::Attack& attack : only<event::Attack>(events)) {
          sent[side] +=
              games[1 - side].receive_garbage(attack.lines - games[side].offset_garbage(attack.lines));
        }
      }
    }
    CHECK((games[0].status() == DropStatus::lost || games[1].status() == DropStatus::lost));
    for (DropGame& game : games) game.reset();
  }
  for (int side = 0; side < 2; ++side) {
    CHECK(received[side] > 0);
    CHECK(received[side] <= sent[1 - side]);
  }
}
