// The relaxed games that prove a stage unsolvable, and what is said of such a stage.
#include "libgen/puzzle/reasons/closest.hpp"
#include "libgen/puzzle/search/prover.hpp"
#include "libgen/puzzle/search/refuter.hpp"
#include "libgen/puzzle/solver.hpp"
#include "tests/puzzle/oracle.hpp"
#include "tests/puzzle/planted_stages.hpp"
#include "tests/puzzle/stage_text.hpp"
#include "tests/support/catch.hpp"

namespace dropforge::puzzle {
namespace {

using Board = columns::NarrowBoard;
constexpr std::size_t kMemory = std::size_t{1} << 28;

TEST_CASE(
    "neither relaxed game refutes a stage that the unpruned search clears, and both refute many others") {
  int unsolvable = 0;
  int by_pool = 0;
  int by_floating = 0;
  for (std::uint64_t seed = 0; seed < testing::cases(2000); ++seed) {
    Puzzle puzzle = testing::deal_small(seed + 2'000'000);
    if (seed % 3 == 0) testing::deal_readings(puzzle, seed);
    const oracle::Finding truth = oracle::solve(puzzle, 1000);
    if (!truth.finished) continue;
    INFO("seed " << seed << ": " << testing::describe(puzzle));
    const Setting setting = Setting::of(puzzle);
    const Board board = Board::from(puzzle.board);
    NodeBudget budget;
    const bool pool = PoolGame(board, setting).may_clear(100'000, kMemory) == Answer::no;
    const bool floating =
        FloatingGame<Board>(setting).covers(board) &&
        Exhaustion<FloatingGame<Board>, Floating<Board>>(setting, {board}, budget, kMemory).advance(500) ==
            Listing::unsolvable;
    if (truth.par) REQUIRE_FALSE((pool || floating));
    unsolvable += truth.par ? 0 : 1;
    by_pool += pool ? 1 : 0;
    by_floating += floating ? 1 : 0;
  }
  CHECK(by_pool > unsolvable / 3);
  CHECK(by_floating > unsolvable / 3);
}

/// The oracle's boards are too narrow for the span of a flood to count.
TEST_CASE("the pool game refutes no wide stage that the search clears") {
  int cleared = 0;
  int refuted = 0;
  for (std::uint64_t seed = 0; seed < testing::cases(1500); ++seed) {
    Random random(seed, 10);
    const std::vector<DropKind> kinds = {DropKind::bomb, random.pick(testing::kOtherKinds),
                                         random.pick(testing::kOtherKinds)};
    const int colours = random.between(1, 3);
    const int others = random.between(1, 4);
    const int pieces = 3 * colours + others + random.below(6);
    Puzzle puzzle = testing::hang_at_random(random, 8, 7,
                                            testing::deal_pieces(random, pieces, colours, 3, kinds, others));
    puzzle.rules = testing::deal_small(seed).rules;
    INFO("seed " << seed << ": " << testing::describe(puzzle));
    const Board board = Board::from(puzzle.board);
    const Setting setting = Setting::of(puzzle);
    NodeBudget budget{.most_nodes = 1000};
    const bool clears = Prover<Board>(setting, budget, {}).clears(board, 6) == Answer::yes;
    const bool refutes = PoolGame(board, setting).may_clear(20'000, kMemory) == Answer::no;
    REQUIRE_FALSE((clears && refutes));
    cleared += clears ? 1 : 0;
    refuted += refutes ? 1 : 0;
  }
  CHECK(cleared > 200);
  CHECK(refuted > 200);
}

TEST_CASE(
    "stages that an edit has spoilt are proved unsolvable with little search, and the reason names the "
    "cause") {
  using Rows = std::vector<std::string>;
  const auto [rows, words] = GENERATE(table<Rows, std::string>(
      {{{"..gggg..", "..yb#y..", "...yb...", "...by...", "...rb...", "...rr...", "....r..."},
        "too few of one are left"},
       {{"..brrb..", "..ybby..", "...rr...", "...gg...", "...gg...", "...y3...", "....y..."},
        "a bomb in column 4 can never go off"},
       {{"yry.gpg.", "grg..p..", ".g1..p..", ".r......"}, "some yellow will always be left"},
       {{"..pbyr..", "...by...", "...pr...", "...pr...", "...2y...", "...b3...", "...pr...", "...rp..."},
        "every line of play"}}));
  const SolveResult result =
      solve(testing::stage_from(rows), {.seconds = 3600, .parallel = false, .nodes = 20'000});
  CHECK(result.status == SolveStatus::unsolvable);
  CHECK_THAT(result.reason, ContainsSubstring(words));
}

TEST_CASE("the closest play is legal, and leaves what is in the way") {
  const Puzzle puzzle = testing::stage_from({"r.r.r..3", "b.b.g...", "b......."});
  const ClosestPlay closest = closest_play(puzzle);
  CHECK(play(puzzle, closest.moves).moves.back().after == closest.left);
  CHECK(columns::piece_count(closest.left) == 2);
  CHECK_THAT(pieces_text(closest.left),
             ContainsSubstring("a bomb in column 7 with") && ContainsSubstring("to go and 1 green"));
  CHECK(closest_play(testing::stage_from({"rb#"})).moves.empty());
  CHECK(pieces_text(testing::stage_from({"rR#j>", "b.o.>"}).board) ==
        "2 arrows, 1 bubble, 1 blue ice, 1 ice, 2 red and 1 blue");
}

}  // namespace
}  // namespace dropforge::puzzle
