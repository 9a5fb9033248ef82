// The built-in stages: each teaches what its place in the list says.
#include "libgen/columns/drop_puzzles.hpp"

#include <algorithm>
#include <fstream>

#include <nlohmann/json.hpp>

#include "libgen/puzzle/generate/without_kind.hpp"
#include "libgen/puzzle/measure/inventory.hpp"
#include "libgen/puzzle/measure/stage_search.hpp"
#include "libgen/puzzle/moves/play.hpp"
#include "libgen/puzzle/solver.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge;
using columns::drop_puzzles;
using columns::DropKind;
using columns::DropPuzzle;

namespace {

puzzle::Puzzle puzzle_of(const DropPuzzle& stage) {
  return {columns::parse_board(columns::BoardFormat{}, stage.board)};
}

const DropPuzzle& stage_called(const std::string& name) {
  const auto stage = std::ranges::find(drop_puzzles(), name, &DropPuzzle::name);
  REQUIRE(stage != drop_puzzles().end());
  return *stage;
}

bool matters(const DropPuzzle& stage, DropKind kind) {
  puzzle::NodeBudget budget;
  const auto par = par_up_to(without_kind(puzzle_of(stage), kind), stage.par, budget, std::size_t{64} << 20);
  REQUIRE(par);
  return par != stage.par;
}

std::vector<puzzle::PlayedWave> waves_of(const DropPuzzle& stage, int move) {
  return puzzle::play(puzzle_of(stage), stage.solution).moves.at(move).inputs.back().waves;
}

}  // namespace

TEST_CASE("without_kind takes a kind out and closes up, but makes normals of specials and colour ice") {
  const puzzle::Puzzle stage{columns::parse_board({.cols = 2}, {"oR", "jo", "b."})};
  const auto without = [&](DropKind kind) { return columns::format_board(without_kind(stage, kind).board); };
  CHECK(without(DropKind::bubble) == std::vector<std::string>{"jR", "b."});
  CHECK(without(DropKind::special) == std::vector<std::string>{"or", "jo", "b."});
  CHECK(without(DropKind::colour_ice) == std::vector<std::string>{"oR", "bo", "b."});
}

TEST_CASE("the built-in stages are those of the shipped pack") {
  const auto stages =
      nlohmann::json::parse(std::ifstream(DROPFORGE_SOURCE_DIR "/corpora/drop-puzzles.json"))["stages"];
  REQUIRE(stages.size() == drop_puzzles().size());
  for (std::size_t i = 0; i < stages.size(); ++i) {
    CHECK(stages[i]["name"] == drop_puzzles()[i].name);
    CHECK(stages[i]["board"] == drop_puzzles()[i].board);
    CHECK(stages[i]["par"] == drop_puzzles()[i].par);
  }
}

TEST_CASE("the built-in stages rise from par 1, with true pars and no resting line") {
  CHECK(drop_puzzles().size() >= 12);
  CHECK(drop_puzzles().front().par == 1);
  CHECK(std::ranges::is_sorted(drop_puzzles(), {}, &DropPuzzle::par));
  for (const DropPuzzle& stage : drop_puzzles()) {
    CAPTURE(stage.name);
    const puzzle::Puzzle start = puzzle_of(stage);
    const puzzle::SolveResult proved = puzzle::solve(start);
    CHECK(proved.status == puzzle::SolveStatus::solved);
    CHECK(proved.lower_bound == stage.par);
    CHECK(puzzle::throws_in(stage.solution) == stage.par);
    CHECK(puzzle::play(start, stage.solution).cleared);
    for (const columns::Column& column : start.board) CHECK_FALSE(puzzle::has_resting_line(column, 3));
  }
}

TEST_CASE("the first stages teach a line, gathering, the flood, a chain and parking") {
  CHECK(waves_of(stage_called("Three's Company"), 0).size() == 1);

  puzzle::Puzzle one_at_a_time = puzzle_of(stage_called("Cherry Picking"));
  one_at_a_time.rules.hand_limit = 1;
  CHECK(puzzle::solve(one_at_a_time).lower_bound > stage_called("Cherry Picking").par);

  const columns::CellSet flooded = waves_of(stage_called("Spilt Paint"), 0).at(0).report.gone;
  CHECK(std::ranges::count_if(flooded.rows_of, [](auto rows) { return rows != 0; }) == 6);
  CHECK(waves_of(stage_called("Dominoes"), 1).size() == 5);
  CHECK(waves_of(stage_called("Make Room"), 0).empty());
}

TEST_CASE("each taught piece matters to its stage") {
  const auto [name, kind] = GENERATE(table<std::string, DropKind>({{"Crown Jewels", DropKind::special},
                                                                   {"Over the Rainbow", DropKind::rainbow},
                                                                   {"Icicles", DropKind::ice},
                                                                   {"Ice Lollies", DropKind::colour_ice},
                                                                   {"Jellyfish", DropKind::bubble},
                                                                   {"Whiskers", DropKind::arrow},
                                                                   {"Short Temper", DropKind::bomb},
                                                                   {"Paper Lanterns", DropKind::bomb}}));
  CAPTURE(name);
  CHECK(matters(stage_called(name), kind));
  CHECK_FALSE(matters(stage_called("Cherry Picking"), kind));
}

TEST_CASE("every kind matters to the last stage") {
  for (int kind = 1; kind < std::ssize(columns::kDropKinds); ++kind) {
    CAPTURE(columns::kDropKinds[kind]);
    CHECK(matters(drop_puzzles().back(), static_cast<DropKind>(kind)));
  }
}
