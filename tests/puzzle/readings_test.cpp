// Solutions that hold under every timing, and readings found from stages.
#include <set>

#include "libgen/puzzle/readings/dependence.hpp"
#include "libgen/puzzle/readings/inference.hpp"
#include "libgen/puzzle/readings/steady.hpp"
#include "tests/puzzle/planted_stages.hpp"
#include "tests/puzzle/stage_text.hpp"
#include "tests/support/catch.hpp"

namespace dropforge::puzzle {
namespace {

using columns::DropReadings;
using Board = columns::NarrowBoard;

bool clears_under_four_timings(Puzzle puzzle, const Solution& solution) {
  return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int timing) {
    puzzle.readings.risers = static_cast<columns::Risers>(timing % 2);
    puzzle.readings.wipe = static_cast<columns::WipeTime>(timing / 2);
    return play(puzzle, solution).cleared;
  });
}

/// Tries every order of grabs, since two that agree under one timing may part under another.
bool has_steady_solution(const Puzzle& puzzle, const Hand<Board>& hand, Solution moves, int left) {
  if (hand.finishes() && hand.rest.empty()) return clears_under_four_timings(puzzle, moves);
  if (hand.finishes()) moves.emplace_back();
  const Setting setting = Setting::of(puzzle);
  for (int col = 0; col < setting.cols && left > 0; ++col) {
    Solution longer = moves;
    longer.back().grabs.push_back(col);
    Hand<Board> next = hand;
    if (try_grab(next, col, setting) && has_steady_solution(puzzle, next, longer, left)) return true;
    if (!may_throw_at(hand, col, setting)) continue;
    longer = moves;
    longer.back().throw_col = col;
    if (has_steady_solution(puzzle, {.rest = throw_hand(hand, col, setting).board}, longer, left - 1))
      return true;
  }
  return false;
}

TEST_CASE("a par solution that clears under every timing is found exactly where there is one") {
  int mended = 0;
  int none = 0;
  for (std::uint64_t seed = 0; seed < testing::cases(6000); ++seed) {
    Random random(seed, 8);
    const int pieces = random.between(12, 17);
    Puzzle puzzle = testing::hang_at_random(
        random, 3, 8, testing::deal_pieces(random, pieces, 2, 3, {DropKind::special}, random.below(2)));
    if (seed % 2 == 1) testing::deal_readings(puzzle, seed);
    const SolveResult best = solve(puzzle, {.seconds = 3600, .parallel = false});
    if (!best.solution || best.lower_bound > 2) continue;
    INFO("seed " << seed << ": " << testing::describe(puzzle));
    REQUIRE(is_steady(puzzle, *best.solution) == clears_under_four_timings(puzzle, *best.solution));
    if (is_steady(puzzle, *best.solution)) continue;

    const SteadySolution found =
        find_steady_solution(puzzle, *best.solution, {.seconds = 3600, .parallel = false});
    REQUIRE(found.stopped_by == Limit::none);
    REQUIRE(found.solution.has_value() ==
            has_steady_solution(puzzle, {.rest = Board::from(puzzle.board)}, {}, best.lower_bound));
    ++(found.solution ? mended : none);
    if (!found.solution) continue;
    REQUIRE(throws_in(*found.solution) == best.lower_bound);
    REQUIRE(clears_under_four_timings(puzzle, *found.solution));
  }
  CHECK(mended > 20);
  CHECK(none > 20);
}

TEST_CASE("a reading that is not in play changes no move, and a solution depends on those that break it") {
  std::set<std::string_view> named;
  for (std::uint64_t seed = 0; seed < testing::cases(3000); ++seed) {
    const auto [puzzle, solution, setting] = testing::plant_stage(seed);
    INFO("seed " << seed << ": " << testing::describe(puzzle));
    const std::vector<std::string_view> needed = depends_on(puzzle, solution);
    named.insert(needed.begin(), needed.end());
    for (std::size_t i = 0; i < kReadingCount; ++i) {
      bool breaks = false;
      Puzzle other = puzzle;
      Choice choice = choice_of(puzzle.readings);
      for (choice[i] = 0; choice[i] < all_readings()[i].values; ++choice[i]) {
        other.readings = readings_of(choice);
        breaks = breaks || !play(other, solution).cleared;
      }
      if (breaks) REQUIRE(((readings_in_play(puzzle.board) >> i) & 1U) == 1);
      const bool is_named = std::ranges::contains(needed, all_readings()[i].name);
      if (is_named != breaks) REQUIRE((is_named && i < 2 && !clears_under_four_timings(puzzle, solution)));
    }
  }
  CHECK(named.size() == kReadingCount);
}

TEST_CASE("inferred readings explain stages that were made under hidden ones, and never rule those out") {
  for (std::uint64_t game = 0; game < testing::cases(15); ++game) {
    Random random(game, 9);
    const auto hidden = random_readings<DropReadings>(random);
    std::vector<Evidence> stages;
    for (std::uint64_t seed = game * 1000; stages.size() < 25; ++seed) {
      Puzzle puzzle = testing::deal_small(seed);
      puzzle.readings = hidden;
      const SolveResult best = solve(puzzle, {.parallel = false, .nodes = 2000});
      if (best.status != SolveStatus::solved) continue;
      puzzle.readings = {};
      stages.push_back({puzzle, best.lower_bound, stages.size() % 2 == 0 ? best.solution : std::nullopt});
    }
    INFO("game " << game);
    const Inference inference = infer_readings(stages, {.seconds = 3600});
    REQUIRE(inference.wrong + inference.undecided == 0);
    for (Evidence& stage : stages) {
      stage.puzzle.readings = inference.readings;
      REQUIRE(solve(stage.puzzle, {.seconds = 3600}).lower_bound == stage.par);
      if (stage.solution) REQUIRE(play(stage.puzzle, *stage.solution).cleared);
    }
    for (std::size_t i = 0; i < kReadingCount; ++i)
      CHECK(((inference.possible[i] >> choice_of(hidden)[i]) & 1U) == 1);
    CHECK(std::ranges::count(choice_of(inference.readings), 0) >= std::ranges::count(choice_of(hidden), 0));
  }
}

}  // namespace
}  // namespace dropforge::puzzle
