#include "libgen/pack/stages/check.hpp"

#include "libgen/columns/presets.hpp"
#include "libgen/pack/drop_config.hpp"
#include "libgen/pack/stages/referee.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge;
using namespace dropforge::pack;

namespace {

Result verify(const std::string& text) {
  const LevelFile file = LevelFile::from_text(text);
  Result result;
  verify_stage(StageReader(file), file.level(0), {}, result);
  return result;
}

/// A stage of par 2, which claims what is given.
Result claiming(const std::string& claims) {
  return verify(R"({"board":["r.rr.b.b","b......."],)" + claims + "}");
}

constexpr const char* kTwoThrows = R"("solution":[[[0,5],7],[[0,3],2]])";
constexpr const char* kThreeThrows = R"("solution":[[[0],5],[[5],7],[[0,3],2]])";

std::string codes_of(const Result& result) {
  std::string codes;
  for (const Problem& problem : result.problems()) codes += (codes.empty() ? "" : " ") + problem.code;
  return codes;
}

}  // namespace

TEST_CASE("a search that contradicts itself neither passes a stage, fails it nor gives a par to write") {
  const Solver faulty[] = {
      [](auto&&...) { return puzzle::SolveResult{.reason = "it is a bug", .is_internal_fault = true}; },
      [](auto&&...) { return puzzle::SolveResult{puzzle::SolveStatus::unsolvable}; },
      [](auto&&...) { return puzzle::SolveResult{.lower_bound = 4}; },
      // Only measuring finds the shorter solution.
      [](const auto&, const auto&, const auto& known) {
        return puzzle::SolveResult{puzzle::SolveStatus::solved, 3, known};
      }};
  const LevelFile file =
      LevelFile::from_text(R"({"board":["r.rr.b.b","b......."],"par":2,)" + std::string(kThreeThrows) + '}');
  const Stage stage = StageReader(file).read(file.level(0));
  for (const Solver& solver : faulty) {
    Result result;
    const StageAnswer answer =
        check_stage(stage, {}, result, {.metrics = true, .hints = true, .mend = true}, solver);
    CHECK(codes_of(result) == "internal");
    CHECK(result.verdict() == Verdict::undecided);
    CHECK((answer.status == puzzle::SolveStatus::undecided && !answer.solution));
  }
}

TEST_CASE("a stage keeps its metrics after its level has gone") {
  const LevelFile file = LevelFile::from_text(R"({"board":["rrr"],"metrics":{"pieces":3}})");
  const Stage stage = StageReader(file).read(file.level(0));
  const Stage other = StageReader(file).read(file.level(0));
  CHECK(stage.metrics->dump() == R"({"pieces":3})");
  CHECK(other.metrics->equals(*stage.metrics));
}

TEST_CASE("each wrong claim has its own problem, and the throw at which a solution fails") {
  struct Case {
    std::string claims;
    std::string codes;
    std::string message;
    std::optional<int> failed_throw;
  };
  const std::string two = kTwoThrows;
  const std::string three = kThreeThrows;
  const Case wrong = GENERATE_REF(values<Case>({
      {R"("par":3)", "wrong-par", "par is 2, not 3; a shorter solution is [[["},
      {R"("par":1)", "wrong-par", "par is 2, not 1"},
      {R"("par":3,)" + three, "wrong-par", "par is 2, not 3"},
      {R"("par":1,)" + two, "wrong-par", "par is 2, not 1"},
      {R"("par":2,)" + three, "solution-not-par", "takes 3 throws, but par is 2; a shorter one is"},
      {R"("solution":[[[0,5],7],[[5],2]])", "illegal-move", "move 2 of the solution, [[5],2], is illegal", 1},
      {R"("solution":[[[0],8]])", "illegal-move", "no column 8", 0},
      {R"("solution":[[[0,5],7]])", "solution-does-not-clear", "leaves 3 pieces", 0},
      {R"("solution":[])", "solution-does-not-clear", "leaves 6 pieces", 0},
      {R"("throws":1,"par":2,)" + two, "throw-limit", "limit is 1, but the stage needs 2 throws", 1},
      {R"("throws":2,)" + three, "solution-over-limit", "takes 3 throws, but the limit is 2", 2},
  }));
  CAPTURE(wrong.claims);
  const Result result = claiming(wrong.claims);
  CHECK(result.verdict() == Verdict::fail);
  REQUIRE(codes_of(result) == wrong.codes);
  CHECK_THAT(result.problems()[0].message, ContainsSubstring(wrong.message));
  CHECK(result.failed_throw == wrong.failed_throw);
}

TEST_CASE("right claims pass, with the stage's own solution and the seconds that it takes") {
  const Result result = claiming(std::string(R"("par":2,"throws":2,"seconds":60,)") + kTwoThrows);
  CHECK(result.ok());
  CHECK_FALSE(result.claims_no_par);
  // Flights of 9 rows, 14 steps each, and two pops of 80 steps.
  CHECK_THAT(std::string(result.fields.text()),
             ContainsSubstring(kTwoThrows) && ContainsSubstring(R"("seconds":1.567,)"));
}

TEST_CASE("a longer solution is only a warning where no par is claimed") {
  const Result result = claiming(kThreeThrows);
  CHECK(result.ok());
  CHECK(result.claims_no_par);
  CHECK(result.warnings().size() == 1);
}

TEST_CASE("a solution that overruns the clock leaves the stage undecided, with no par") {
  const Result result = claiming(std::string(R"("par":2,"seconds":1,)") + kTwoThrows);
  CHECK(result.verdict() == Verdict::undecided);
  CHECK(codes_of(result) == "time-limit");
  CHECK(result.failed_throw == 1);
  CHECK_THAT(std::string(result.fields.text()),
             ContainsSubstring(R"("lowerBound":2,"upperBound":2)") && !ContainsSubstring("\"par\""));
  CHECK(codes_of(claiming(R"("par":3,"seconds":1)")) == "wrong-par time-limit");
}

TEST_CASE("a stage with no one par is undecided") {
  const Result random = verify(R"({"board":["rr?"],"par":1,"solution":[[[0,2],1]]})");
  REQUIRE(codes_of(random) == "random-colour");
  CHECK_THAT(random.problems()[0].message, ContainsSubstring("row 0, column 2"));
  CHECK(verify(R"({"board":["rr?"],"par":3,"throws":2})").verdict() == Verdict::fail);

  columns::DropConfig config = columns::drop_puzzle_preset();
  config.generator.kind = columns::GeneratorKind::random;
  CHECK(codes_of(verify(drop_config_json(config))) == "natural-rows");
}

TEST_CASE("an unsolvable stage fails, and an empty one has par 0") {
  CHECK(codes_of(verify(R"({"board":["rr"],"par":1})")) == "unsolvable");
  CHECK(verify(R"({"board":[],"par":0,"solution":[]})").ok());
}

TEST_CASE("a solution may end with pops after the last throw that the limit allows") {
  CHECK(verify(R"({"board":["rrr..o"],"rules":{"bubblePopOnGrab":true},"par":1,"throws":1,)"
               R"("solution":[[[0,1],2],[[5],null]]})")
            .ok());
}

TEST_CASE("a DropConfig with no stages passes, unless its own board cannot be cleared") {
  columns::DropConfig config = columns::magical_drop_preset();
  config.board = std::vector<std::string>{"rr"};
  CHECK(verify(drop_config_json(config)).ok());
  config.objective.kind = columns::ObjectiveKind::clear;
  config.generator = {};
  CHECK(codes_of(verify(drop_config_json(config))) == "unsolvable");
}

TEST_CASE("the referee accepts only what clears the stage within its limits") {
  using enum Ruling::Outcome;
  columns::DropStage stage{"", {"r.rr.b.b", "b"}};
  const puzzle::Solution solution = {{{0, 5}, 7}, {{0, 3}, 2}};
  CHECK(referee({}, stage, solution).outcome == cleared);
  CHECK(referee({}, stage, {solution[0]}).outcome == not_cleared);
  CHECK(referee({}, stage, {solution[0], solution[1], solution[1]}).outcome == not_cleared);
  CHECK(referee({.timing = {.pop = 1e9}}, stage, solution).outcome == not_cleared);
  CHECK(referee({.limits = {.seconds = 1.55}}, stage, solution).outcome == out_of_time);
  CHECK(referee({.limits = {.seconds = 1.57}}, stage, solution).outcome == cleared);
  stage.throws = 1;
  CHECK(referee({}, stage, solution).outcome == out_of_throws);
}
