// The search, its moves and its bounds against the naive oracle.
#include <set>

#include "libgen/puzzle/moves/play.hpp"
#include "libgen/puzzle/search/exact_game.hpp"
#include "libgen/puzzle/search/prover.hpp"
#include "libgen/puzzle/solver.hpp"
#include "tests/puzzle/dealt_stages.hpp"
#include "tests/puzzle/oracle.hpp"
#include "tests/puzzle/stage_text.hpp"
#include "tests/support/catch.hpp"

namespace dropforge::puzzle {
namespace {

TEST_CASE("the solver and the unpruned search agree on small stages of every kind, rule and reading") {
  const bool any_readings = GENERATE(false, true);
  std::uint64_t solved = 0;
  std::uint64_t unsolvable = 0;
  for (std::uint64_t seed = 0; seed < testing::cases(2500); ++seed) {
    Puzzle puzzle = testing::deal_small(seed);
    if (any_readings) testing::deal_readings(puzzle, seed);
    const oracle::Finding truth = oracle::solve(puzzle, 3000);
    if (!truth.finished) continue;
    INFO("seed " << seed << ": " << testing::describe(puzzle));
    const SolveResult result = solve(puzzle, {.seconds = 3600, .parallel = false});
    REQUIRE(result.status == (truth.par ? SolveStatus::solved : SolveStatus::unsolvable));
    ++(truth.par ? solved : unsolvable);
    if (!truth.par) continue;
    REQUIRE(result.lower_bound == *truth.par);
    REQUIRE(throws_in(result.solution.value()) == *truth.par);
    REQUIRE(play(puzzle, result.solution.value()).cleared);
  }
  fmt::print("The unpruned search decided {} solvable and {} unsolvable stages.\n", solved, unsolvable);
  CHECK(solved > testing::cases(900));
  CHECK(unsolvable > testing::cases(300));
}

/// Tries every move, with no bound and no table.
bool clears_unpruned(const columns::NarrowBoard& board, const Setting& setting, int throws) {
  return board.empty() ||
         (throws > 0 && for_each_move(board, setting, [&](const auto&, int, const auto& thrown) {
            return clears_unpruned(thrown.board, setting, throws - 1);
          }));
}

// The oracle cannot list boards this wide, where stretches, rays and distant bombs come into their own.
TEST_CASE("no bound rules out a solution on wide, sparse boards") {
  std::uint64_t cleared = 0;
  for (std::uint64_t seed = 0; seed < testing::cases(800); ++seed) {
    Random random(seed, 4);
    const int length = random.chance(0.5) ? 2 : 3;
    const int colours = random.between(1, 5 - length);
    const int others = random.between(1, 3);
    const std::vector<DropKind> kinds = {random.pick(testing::kOtherKinds),
                                         seed % 2 == 0 ? DropKind::bomb : DropKind::arrow};
    const int pieces = colours * length + others + random.below(4);
    const int cols = random.between(5, 8);
    Puzzle puzzle = testing::hang_at_random(
        random, cols, 6, testing::deal_pieces(random, pieces, colours, length, kinds, others));
    puzzle.rules.match_length = length;
    if (seed % 4 >= 2) testing::deal_readings(puzzle, seed);
    INFO("seed " << seed << ": " << testing::describe(puzzle));

    const auto board = columns::NarrowBoard::from(puzzle.board);
    NodeBudget budget;
    Prover<columns::NarrowBoard> prover(Setting::of(puzzle), budget, {});
    for (int throws = 1; throws <= 3; ++throws) {
      const bool clears = clears_unpruned(board, Setting::of(puzzle), throws);
      REQUIRE(prover.clears(board, throws) == (clears ? Answer::yes : Answer::no));
      cleared += clears ? 1 : 0;
      if (clears) break;
    }
  }
  CHECK(cleared > testing::cases(100));
}

TEST_CASE("one move reaches the boards that the oracle reaches, in every bit layout") {
  for (std::uint64_t seed = 0; seed < testing::cases(250); ++seed) {
    Random random(seed, 1);
    const int cols = std::array{8, 7, 11, 16, 18}[seed % 5];
    const int rows = cols == 7 ? 16 : cols == 8 && seed % 2 == 0 ? 20 : 256 / cols;
    const columns::DropRules rules = testing::deal_small(seed).rules;
    const int pieces = random.between(cols, cols * 6);
    const int others = seed % 3 == 0 ? 0 : pieces / (cols > 8 ? 12 : 4);
    Puzzle puzzle = testing::hang_at_random(
        random, cols, rows,
        testing::deal_pieces(random, pieces, cols > 8 ? 6 : 3, 1, testing::kOtherKinds, others));
    puzzle.rules = rules;
    if (seed % 7 >= 3) testing::deal_readings(puzzle, seed);
    INFO("seed " << seed << ": " << testing::describe(puzzle));

    const oracle::Rules naive(puzzle);
    std::vector<oracle::Text> expected = {naive.text_of(puzzle.board)};
    if (naive.add_successors(oracle::Text(expected[0]), expected))
      expected.push_back(naive.text_of(columns::Board(cols)));
    std::set<oracle::Text> reached = {expected[0]};
    columns::with_bit_board(puzzle.board, rows, [&](const auto& board) {
      return for_each_move(board, Setting::of(puzzle), [&](const auto&, int, const auto& thrown) {
        reached.insert(naive.text_of(testing::to_columns(thrown.board, cols)));
        return false;
      });
    });
    REQUIRE(reached == std::set(expected.begin(), expected.end()));
  }
}

}  // namespace
}  // namespace dropforge::puzzle
