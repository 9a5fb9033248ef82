#include <set>

#include "libgen/puzzle/moves/moves.hpp"
#include "libgen/puzzle/moves/play.hpp"
#include "libgen/puzzle/solver.hpp"
#include "tests/puzzle/known_stages.hpp"
#include "tests/puzzle/oracle.hpp"
#include "tests/puzzle/stage_text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/readings.hpp"

namespace dropforge::puzzle {
namespace {

columns::Board board_of(const std::vector<std::string>& cols) {
  return columns::parse_board({static_cast<int>(cols.size()), 10, 6}, columns::board_from_columns(cols));
}

TEST_CASE("known moves leave the known boards, and reach the known number of others") {
  const bool under_readings = GENERATE(false, true);
  for (const nlohmann::json& known : under_readings ? readings_data("moves") : testing::read_data("moves")) {
    INFO(known.dump());
    const Puzzle puzzle{board_of(known["before"]), 10, testing::rules_in(known),
                        readings_in<columns::DropReadings>(known)};
    const nlohmann::json& move = known["move"];
    const Playback playback =
        play(puzzle, {{move[0], move[1].is_null() ? std::nullopt : std::optional<int>(move[1])}});
    if (known["after"].is_null()) {
      CHECK_FALSE(playback.fault.empty());
    } else {
      REQUIRE(playback.fault.empty());
      CHECK(playback.moves[0].after == board_of(known["after"]));
    }
    if (!known.contains("distinctBoards")) continue;

    const Setting setting = Setting::of(puzzle);
    std::set<std::vector<std::string>> reached;
    columns::with_bit_board(puzzle.board, puzzle.rows, [&](const auto& board) {
      return for_each_move(board, setting, [&](const auto&, int, const auto& thrown) {
        if (!(thrown.board == board))
          reached.insert(columns::format_board(testing::to_columns(thrown.board, setting.cols)));
        return false;
      });
    });
    CHECK(reached.size() == known["distinctBoards"].get<std::size_t>());
  }
}

TEST_CASE("stages with a known par get it, with a solution that plays") {
  for (const char* pack : {"pars-kinds", "pars-narrow", "pars-wide", "pars-md1", "pars-hand-limit",
                           "pars-pop-on-grab", "deep-24", "deep-32"}) {
    for (const auto& stage : testing::known_stages(pack)) {
      INFO(stage.name);
      const SolveResult result = solve(stage.puzzle, {.seconds = 3600});
      REQUIRE(result.status == SolveStatus::solved);
      CHECK(result.lower_bound == stage.par);
      CHECK(throws_in(result.solution.value()) == stage.par);
      CHECK(play(stage.puzzle, result.solution.value()).cleared);
    }
  }
}

TEST_CASE("stages with a known par under other readings get it, and the oracle agrees where it can finish") {
  int confirmed = 0;
  for (const nlohmann::json& known : readings_data("pars")) {
    INFO(known.dump());
    const Puzzle puzzle{columns::parse_board({known["cols"], 10, 5}, known["board"]),
                        10,
                        {},
                        readings_in<columns::DropReadings>(known)};
    const SolveResult result = solve(puzzle, {.seconds = 3600});
    REQUIRE(result.status == SolveStatus::solved);
    CHECK(result.lower_bound == known["par"]);
    CHECK(play(puzzle, result.solution.value()).cleared);
    const oracle::Finding truth = oracle::solve(puzzle, 3000);
    if (truth.finished) CHECK(truth.par == result.lower_bound);
    confirmed += truth.finished ? 1 : 0;
  }
  CHECK(confirmed > 30);
}

TEST_CASE("stages known to be unsolvable are proved so, with a reason") {
  for (const auto& stage : testing::known_stages("unsolvable")) {
    INFO(stage.name);
    const SolveResult result = solve(stage.puzzle, {.seconds = 3600});
    CHECK(result.status == SolveStatus::unsolvable);
    CHECK_FALSE(result.reason.empty());
  }
}

}  // namespace
}  // namespace dropforge::puzzle
