// What solve() promises about limits, threads and reasons.
#include "libgen/puzzle/solver.hpp"

#include <thread>

#include "libgen/core/batch.hpp"
#include "libgen/puzzle/measure/metrics.hpp"
#include "libgen/puzzle/moves/play.hpp"
#include "libgen/puzzle/search/table.hpp"
#include "tests/puzzle/dealt_stages.hpp"
#include "tests/puzzle/known_stages.hpp"
#include "tests/support/catch.hpp"

namespace dropforge::puzzle {
namespace {

constexpr double kNoHurry = 3600;

Puzzle stage(const std::vector<std::string>& rows, int cols = 8, int height = 10) {
  return {columns::parse_board({cols, height, 6}, rows), height};
}

TEST_CASE("the search's node count has not changed") {
  // Any change to bounds, move order or beams moves this number. Update it only on purpose.
  std::uint64_t nodes = 0;
  for (const char* pack : {"deep-32", "pars-kinds"}) {
    for (const auto& known : testing::known_stages(pack)) {
      nodes += solve(known.puzzle, {.seconds = kNoHurry, .parallel = false}).nodes;
    }
  }
  CHECK(nodes == 61561);
}

TEST_CASE("a park spares only the stranded pieces that it can mend, where arrows could destroy the rest") {
  const Puzzle puzzle = stage({"rbgprgpp", "rrbybypg", "rvbp^gyb", "y^gygyrp", "ggbbbpyb"});
  const SolveResult result = solve(puzzle, {.seconds = kNoHurry, .parallel = false, .nodes = 20'000});
  CHECK(result.status == SolveStatus::solved);
  CHECK(result.lower_bound == 8);
}

TEST_CASE("threads and memory change neither the par nor the solution") {
  const std::vector<testing::KnownStage> stages = testing::known_stages("deep-40");
  for (const int index : {1, 6, 8, 10}) {
    const testing::KnownStage& known = stages[index];
    INFO(known.name);
    const SolveResult alone = solve(known.puzzle, {.seconds = kNoHurry, .parallel = false});
    CHECK(alone.lower_bound == known.par);
    for (const std::size_t memory : {std::size_t{1} << 30, std::size_t{1} << 20}) {
      run_with_jobs(4, [&] {
        const SolveResult shared = solve(known.puzzle, {kNoHurry, memory});
        CHECK(shared.status == SolveStatus::solved);
        CHECK(shared.solution == alone.solution);
      });
    }
  }
}

TEST_CASE("at the time limit a stage is undecided, with true bounds") {
  const Puzzle puzzle = testing::known_stages("deep-56")[1].puzzle;
  const SolveResult result = solve(puzzle, {.seconds = 0});
  CHECK(result.status == SolveStatus::undecided);
  CHECK_THAT(result.reason, ContainsSubstring("time limit"));
  REQUIRE(result.solution.has_value());
  CHECK(play(puzzle, *result.solution).cleared);
  CHECK(result.lower_bound < throws_in(*result.solution));
}

TEST_CASE("a search can be cancelled from another thread") {
  CancelFlag cancel = false;
  const std::jthread canceller([&] { cancel = true; });
  const SolveResult result =
      solve(testing::known_stages("deep-56")[1].puzzle, {.seconds = kNoHurry, .cancel = &cancel});
  CHECK(result.status == SolveStatus::undecided);
  CHECK(result.stopped_by == Limit::cancelled);
}

TEST_CASE("a puzzle outside the game's limits is refused") {
  const auto spoilt = [](auto spoil) {
    Puzzle puzzle = stage({"rrr"});
    spoil(puzzle);
    return puzzle;
  };
  const std::pair<Puzzle, const char*> cases[] = {
      {spoilt([](Puzzle& p) { p.board.resize(33); }), "cols is 33"},
      {spoilt([](Puzzle& p) { p.board.clear(); }), "cols is 0"},
      {spoilt([](Puzzle& p) { p.rows = 33; }), "rows is 33"},
      {spoilt([](Puzzle& p) { p.board[1].resize(11, p.board[1][0]); }), "column 1 has 11 pieces"},
      {spoilt([](Puzzle& p) { p.rules.match_length = 0; }), "matchLength is 0"},
      {spoilt([](Puzzle& p) { p.rules.hand_limit = -1; }), "handLimit is -1"},
      {spoilt([](Puzzle& p) { p.board[2][0].colour = 12; }), "row 0, column 2: the piece has colour 12"},
      {spoilt([](Puzzle& p) { p.board[2][0] = columns::Piece::bomb(0); }), "a bomb with no count"}};
  for (const auto& [puzzle, message] : cases) {
    CHECK_THROWS_WITH(solve(puzzle), ContainsSubstring(message));
    CHECK_THROWS_WITH(play(puzzle, {}), ContainsSubstring(message));
    CHECK_THROWS_WITH(measure(puzzle, 1), ContainsSubstring(message));
  }
}

TEST_CASE("a known solution is used only as far as it is true") {
  const Puzzle puzzle = stage({"rrr"});
  const Solution best = {{{2, 1}, 0}};
  const Solution slow = {{{2}, 1}, {{1}, 0}};
  const Solution wrong = {{{2}, 1}};
  CHECK(solve(puzzle, {}, best).solution == best);
  for (const Solution& known : {slow, wrong, Solution{}}) {
    const SolveResult result = solve(puzzle, {}, known);
    CHECK(result.lower_bound == 1);
    CHECK(play(puzzle, result.solution.value()).cleared);
  }
}

TEST_CASE("a solution does not grab from the column that it throws at without need") {
  CHECK(solve(stage({"rr", ".r"}, 2)).solution.value()[0].grabs.size() == 1);
}

TEST_CASE("unsolvable stages say why") {
  const auto reason = [](const Puzzle& puzzle) {
    const SolveResult result = solve(puzzle, {.seconds = kNoHurry});
    CHECK(result.status == SolveStatus::unsolvable);
    return result.reason;
  };
  CHECK_THAT(reason(stage({"rrrbb"})), ContainsSubstring("blue has too few pieces"));
  CHECK_THAT(reason(stage({"##hhh"})), ContainsSubstring("no line of 3 can be made"));
  CHECK_THAT(reason(stage({"rrrbbb3"})), ContainsSubstring("too few lines"));
  CHECK_THAT(reason(stage({"2rrrbbb1"})), ContainsSubstring("too few lines"));
  CHECK_THAT(reason(stage({"rrr#"})), ContainsSubstring("too few of one are left"));
}

TEST_CASE("a random colour leaves a stage undecided, and its cell is named") {
  const SolveResult result = solve(stage({"rrr", ".?"}));
  CHECK(result.status == SolveStatus::undecided);
  CHECK_THAT(result.reason, ContainsSubstring("row 1, column 1"));
}

TEST_CASE("a stage moved to the far side of a larger board keeps its par") {
  int moved = 0;
  for (const auto& known : testing::known_stages("pars-kinds")) {
    if (known.par != 2) continue;
    INFO(known.name);
    for (const int size : {16, 32}) {
      Puzzle larger{known.puzzle.board, size};
      larger.board.insert(larger.board.begin(), size - 8, {});
      const SolveResult result = solve(larger, {.seconds = kNoHurry});
      CHECK(result.lower_bound == known.par);
      CHECK(play(larger, result.solution.value()).cleared);
    }
    if (++moved == 12) break;
  }
  CHECK(moved == 12);
}

TEST_CASE("the table tells positions with one hash apart, and stays true when it forgets") {
  struct Number {
    std::uint64_t value;
    bool includes(const Number& other) const { return value == other.value; }
  };
  const auto hash = [](std::uint64_t value) { return mix_bits(value / 4); };
  const auto throws = [](std::uint64_t value) { return value % 100 == 0 ? 9 : 2; };
  FailureTable<Number> table(40000);
  FailureTable<Number>::Cursor cursor;
  for (std::uint64_t value = 0; value < 20000; value += 2) {
    if (table.crowded()) {
      table.make_room();
      cursor = {};
    }
    table.record({value}, hash(value), throws(value), cursor);
  }
  for (std::uint64_t value = 0; value < 20000; value += 2) {
    REQUIRE_FALSE(table.fails({value + 1}, hash(value + 1), 1));
    REQUIRE_FALSE(table.fails({value}, hash(value), throws(value) + 1));
    if (throws(value) == 9) REQUIRE(table.fails({value}, hash(value), 9));
  }
}

}  // namespace
}  // namespace dropforge::puzzle
