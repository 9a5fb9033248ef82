// No shortcut of the search may rule out a solution that is known to exist.
#include <fmt/ranges.h>

#include <set>

#include "libgen/core/batch.hpp"
#include "libgen/puzzle/moves/play.hpp"
#include "libgen/puzzle/relaxed/floating_game.hpp"
#include "libgen/puzzle/relaxed/pool_game.hpp"
#include "libgen/puzzle/relaxed/stands_for.hpp"
#include "libgen/puzzle/search/prover.hpp"
#include "libgen/puzzle/search/solve_board.hpp"
#include "tests/puzzle/oracle.hpp"
#include "tests/puzzle/planted_stages.hpp"
#include "tests/puzzle/stage_text.hpp"
#include "tests/support/catch.hpp"

namespace dropforge::puzzle {
namespace {

struct Walk {
  std::string fault;
  KindMask kinds = 0;
  int positions = 0;
  int tight = 0;      ///< Positions whose bound is all the throws that remain.
  int guarded = 0;    ///< Positions that the floating game was asked about.
  int cut_short = 0;  ///< Positions with too many hands to list.
};

/// Follows the solution. At each position the bound must allow the throws that remain, the pool game must not
/// refute it, the search must offer the next board, and the floating game must offer a position that stands
/// for it.
template <class Board>
Walk walk(Board board, Solution solution, const Setting& setting, Random random) {
  constexpr int kMostSteps = 300;
  const ExactGame<Board> exact(setting);
  const FloatingGame<Board> floating(setting);
  std::optional<Floating<Board>> guard;
  Walk result{.kinds = kinds_on(board)};
  int left = throws_in(solution);
  if (NodeBudget budget{Deadline(0.0002), 100};
      random.chance(0.1) && Prover<Board>(setting, budget, {}).clears(board, left) == Answer::no) {
    return {"the search refutes it"};
  }
  for (Move& move : solution) {
    Board next = board;
    testing::play_leniently(next, move, setting);
    const int bound = lower_bound(board, setting).throws;
    if (bound > left) return {fmt::format("the bound is {} with {} left", bound, left)};
    ++result.positions;
    result.tight += bound == left ? 1 : 0;

    if (random.chance(0.3) && PoolGame<Board>(board, setting).may_clear(3000, 1 << 30) == Answer::no) {
      return {fmt::format("the pool game refutes it with {} left", left)};
    }

    int steps = 0;
    const auto too_long = [&] { return ++steps > kMostSteps; };
    if (!exact.expand(board, left, [&](const Board& offered, int) { return offered == next; }, too_long)) {
      return {fmt::format("the move is skipped with {} left", left)};
    }
    if (floating.covers(board) && (!guard || random.chance(0.1))) guard = {board};
    if (const auto from = std::exchange(guard, std::nullopt)) {
      ++result.guarded;
      const auto follow = [&](const Floating<Board>& offered, int) {
        if (stands_for(offered, next, setting.rules)) guard = offered;
        return guard.has_value();
      };
      if (!floating.expand(*from, left, follow, too_long))
        return {fmt::format("the guard loses the move with {} left", left)};
    }
    result.cut_short += steps > kMostSteps ? 1 : 0;
    board = next;
    --left;
  }
  return result;
}

Walk walk_planted(std::uint64_t seed, Premises assumed = {}) {
  const testing::PlantedStage stage = testing::plant_stage(seed, assumed);
  const Random random(seed, 6);
  Walk result =
      columns::with_bit_board(stage.puzzle.board, stage.puzzle.rows, [&]<class Board>(const Board& board) {
        if constexpr (Board::Bits::kCols <= 16) return walk(board, stage.solution, stage.setting, random);
        return Walk{"the stage is too large"};
      });
  if (result.fault.empty()) return result;
  result.fault += fmt::format("; seed {}: {};", seed, testing::describe(stage.puzzle));
  for (const Move& move : stage.solution)
    result.fault += fmt::format(" {} to {}", move.grabs, move.throw_col.value_or(-1));
  return result;
}

TEST_CASE("planted solutions clear their stages") {
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const testing::PlantedStage stage = testing::plant_stage(seed);
    REQUIRE(play(stage.puzzle, stage.solution).cleared);
    REQUIRE(clears(stage.puzzle, stage.solution));
  }
}

TEST_CASE("no bound, skipped move or guard refutes a planted solution") {
  const std::uint64_t stages = testing::cases(40000);
  std::uint64_t positions = 0;
  std::uint64_t tight = 0;
  std::uint64_t guarded = 0;
  std::uint64_t cut_short = 0;
  std::set<KindMask> mixes;
  std::vector<std::string> faults;
  run_batch(
      stages, [](std::uint64_t seed) { return walk_planted(seed); },
      [&](const Walk& walked) {
        if (!walked.fault.empty() && faults.size() < 20) faults.push_back(walked.fault);
        positions += walked.positions;
        tight += walked.tight;
        guarded += walked.guarded;
        cut_short += walked.cut_short;
        mixes.insert(walked.kinds);
      });
  fmt::print(
      "{} planted stages in {} mixes of kinds: {} positions, {} with no throw to spare, {} guarded, {} cut "
      "short.\n",
      stages, mixes.size(), positions, tight, guarded, cut_short);
  for (const std::string& fault : faults) FAIL_CHECK(fault);
  CHECK(mixes.size() > 100);
  CHECK(tight > positions / 4);
  CHECK(guarded > positions / 4);
  CHECK(cut_short < positions / 20);
}

TEST_CASE("planted solutions catch a premise that is taken for granted") {
  const Premises assumed = GENERATE(kOneLineAThrow, kGrabsTakeWholeRuns, kGrabsOnlyLift, kNothingIsDestroyed,
                                    kWavesDoNotOverlap, kOnlyTouchSetsOff, kParksAreQuiet, kBlastsAreLocal);
  std::uint64_t seed = 0;
  while (seed < 100000 && walk_planted(seed, assumed).fault.empty()) ++seed;
  INFO("premise " << assumed.bits << ", seed " << seed);
  CHECK(seed < 100000);
}

TEST_CASE("the search is still exact when any one premise is withheld") {
  for (std::uint64_t seed = 0; seed < testing::cases(600); ++seed) {
    Puzzle puzzle = testing::deal_small(seed + 1'000'000);
    if (seed % 2 == 1) testing::deal_readings(puzzle, seed);
    const oracle::Finding truth = oracle::solve(puzzle, 500);
    if (!truth.finished) continue;
    for (int premise = 0; premise < kPremiseCount; ++premise) {
      INFO("premise " << premise << ": " << testing::describe(puzzle));
      Setting setting = Setting::of(puzzle);
      setting.premises.under_the_rules = setting.premises.under_the_rules.without({1U << premise});
      const SolveResult result =
          solve_in_setting(puzzle.board, setting, {.seconds = 3600, .parallel = false});
      REQUIRE(result.status == (truth.par ? SolveStatus::solved : SolveStatus::unsolvable));
      if (truth.par) REQUIRE(result.lower_bound == *truth.par);
    }
  }
}

TEST_CASE("a hand that makes two lines gives par 1, and a bound that denies it is an internal fault") {
  Puzzle puzzle = testing::stage_from(GENERATE(std::vector<std::string>{"rrrRRR..", ".2..r...", ".r......"},
                                               std::vector<std::string>{"#RRrrrR", "#"},
                                               std::vector<std::string>{"RrrR.#", "Rr...#"}));
  puzzle.rules.special_match = columns::SpecialMode::separate;
  const SolveResult right = solve(puzzle);
  CHECK(right.status == SolveStatus::solved);
  CHECK(right.lower_bound == 1);

  Setting careless = Setting::of(puzzle);
  for (Premises& broken : careless.premises.broken_by) broken = broken.without(kOneLineAThrow);
  const SolveResult crossed = solve_in_setting(puzzle.board, careless, {}, right.solution);
  CHECK(crossed.is_internal_fault);
  CHECK(crossed.status == SolveStatus::undecided);
  CHECK(crossed.lower_bound == 0);
}

}  // namespace
}  // namespace dropforge::puzzle
