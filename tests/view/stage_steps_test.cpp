#include "libgen/view/play/stage_steps.hpp"

#include "libgen/columns/legend.hpp"
#include "libgen/puzzle/moves/play.hpp"
#include "tests/puzzle/planted_stages.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge;
using view::PieceState;
using view::StageStep;

namespace {

view::ShownStage stage_of(const std::vector<std::string>& rows, puzzle::Solution solution) {
  return {{columns::parse_board({}, rows)}, std::move(solution)};
}

columns::Board board_in(const StageStep& step, int cols = 8) {
  columns::Board board(cols);
  for (const PieceState& state : step.pieces) {
    if (state.status == PieceState::held || state.status == PieceState::gone) continue;
    columns::Column& column = board[state.col];
    column.resize(std::max<std::size_t>(column.size(), state.row + 1));
    column[state.row] = state.piece;
  }
  return board;
}

std::vector<std::string> captions_of(const view::ShownStage& stage) {
  std::vector<std::string> captions;
  for (const StageStep& step : view::steps_of(stage).steps) captions.push_back(step.caption);
  return captions;
}

}  // namespace

TEST_CASE("the followed pieces make the rules' own board after every input, under any readings") {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const auto [puzzle, solution, setting] = puzzle::testing::plant_stage(seed);
    INFO(puzzle::testing::describe(puzzle));
    const std::vector<StageStep> steps = view::steps_of({puzzle, solution}).steps;
    std::size_t at = 0;
    REQUIRE(board_in(steps.at(at), setting.cols) == puzzle.board);
    for (const puzzle::PlayedMove& move : puzzle::play(puzzle, solution).moves) {
      for (const puzzle::PlayedInput& input : move.inputs) {
        REQUIRE(steps.at(++at).kind == (input.is_throw ? StageStep::landing : StageStep::grab));
        for (const puzzle::PlayedWave& wave : input.waves) at += wave.report.changes_nothing() ? 1 : 2;
        REQUIRE(board_in(steps.at(at), setting.cols) == input.after);
      }
    }
    CHECK(at + 1 == steps.size());
    if (!solution.empty()) CHECK(steps.back().caption == "Cleared");
  }
}

TEST_CASE("captions tell each grab, throw and wave") {
  CHECK(captions_of(stage_of({"r#r", "r#.", ".#."}, {{{2}, 0}})) ==
        std::vector<std::string>{"Start: 6 pieces", "Grab 1 from column 2", "Throw 1 into column 0",
                                 "Wave 1: 3 matched in red", "3 thawed; 3 pieces left"});

  view::ShownStage popping = stage_of({"oo"}, {{{0}, std::nullopt}});
  popping.puzzle.rules.bubble_pop_on_grab = true;
  CHECK(captions_of(popping) == std::vector<std::string>{"Start: 2 pieces", "Grab at the bubble in column 0",
                                                         "Wave 1: 2 popped", "Cleared"});
}

TEST_CASE("an illegal move is the last step, and changes nothing") {
  const std::vector<StageStep> steps = view::steps_of(stage_of({"rb"}, {{{0}, 2}, {{7}, 0}, {{1}, 0}})).steps;
  REQUIRE(steps.size() == 4);
  CHECK(steps[3].kind == StageStep::illegal);
  CHECK(steps[3].move == 1);
  CHECK(board_in(steps[3]) == board_in(steps[2]));
}

TEST_CASE("a solution of thousands of moves is cut short, and says so") {
  const view::StageSteps steps = view::steps_of(stage_of({"r"}, puzzle::Solution(10'000, {{0}, 0})));
  CHECK(steps.cut_short);
  CHECK(steps.steps.size() < 2100);
}
