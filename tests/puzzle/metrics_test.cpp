#include "libgen/puzzle/measure/metrics.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "libgen/puzzle/measure/assumptions.hpp"
#include "libgen/puzzle/measure/canonical.hpp"
#include "libgen/puzzle/measure/hints.hpp"
#include "libgen/puzzle/measure/inventory.hpp"
#include "libgen/puzzle/measure/stage_search.hpp"
#include "libgen/puzzle/solver.hpp"
#include "tests/puzzle/dealt_stages.hpp"
#include "tests/puzzle/known_stages.hpp"
#include "tests/puzzle/naive_metrics.hpp"
#include "tests/puzzle/stage_text.hpp"
#include "tests/support/catch.hpp"

namespace dropforge::puzzle {
namespace {

using testing::stage_from;
using Names = std::vector<std::string_view>;

struct Solved {
  Puzzle puzzle;
  int par = 0;
};

/// Small stages of par 4 at most. Those of odd seeds have other kinds and rules too.
std::vector<Solved> small_stages(int count) {
  std::vector<Solved> stages;
  for (int seed = 0; std::ssize(stages) < count; ++seed) {
    Random random(seed, 6);
    const bool plain = stages.size() % 2 == 0;
    Puzzle puzzle{columns::Board(random.between(3, 4)), 6};
    if (!plain) {
      puzzle.rules.bubble_pop_on_grab = random.chance(0.4);
      puzzle.rules.hand_limit = random.chance(0.2) ? 2 : 0;
      if (random.chance(0.3)) puzzle.rules.special_grab = columns::SpecialMode::separate;
    }
    const int colours = random.between(2, 3);
    const int others = plain ? 0 : random.between(1, 2);
    const int pieces = 3 * colours + others + random.below(3);
    for (const columns::Piece piece :
         testing::deal_pieces(random, pieces, colours, 3, testing::kOtherKinds, others)) {
      columns::Column& column = puzzle.board[random.below(static_cast<int>(puzzle.board.size()))];
      if (column.size() < 5) column.push_back(piece);
    }
    NodeBudget budget;
    const int most = plain ? 4 : 3;
    const int par = par_up_to(puzzle, most, budget, 1 << 20).value_or(0);
    if (par > 0 && par <= most) stages.push_back({puzzle, par});
  }
  return stages;
}

/// The longest chain of any move between the two boards, where the order of grabs cannot matter.
int longest_chain_between(Puzzle puzzle, const oracle::Text& from, const oracle::Text& to) {
  const oracle::Rules rules(puzzle);
  const int cols = static_cast<int>(puzzle.board.size());
  for (int col = 0; col < cols; ++col) {
    puzzle.board[col].clear();
    for (const char piece : from.substr(static_cast<std::size_t>(col) * puzzle.rows, puzzle.rows)) {
      if (const auto found = columns::piece_of({&piece, 1}, {})) puzzle.board[col].push_back(*found);
    }
  }
  int longest = 0;
  for (int choice = cols; choice < cols << cols; ++choice) {
    Move move{{}, choice % cols};
    for (int col = 0; col < cols; ++col) {
      if (((choice / cols) >> col & 1) != 0) move.grabs.push_back(col);
    }
    const Playback played = play(puzzle, {move});
    if (played.moves.empty() || rules.text_of(played.moves[0].after) != to) continue;
    longest = std::max(longest, testing::chain_of(played.moves[0]));
  }
  return longest;
}

TEST_CASE("all hints are the moves that leave a hinted board, in any order of grabs") {
  int compared = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const Puzzle puzzle = testing::deal_small(seed);
    if (oracle::solve(puzzle, 500).par.value_or(0) == 0) continue;
    const SolveResult answer = solve(puzzle, {.seconds = 3600});
    INFO(testing::describe(puzzle));
    const Hints hints = find_hints(puzzle, answer.solution.value(), {.seconds = 3600});
    std::vector<Move> expected;
    for (std::vector<std::vector<int>> open = {{}}; !open.empty();) {
      const std::vector<int> grabs = open.back();
      open.pop_back();
      for (int col = 0; col < std::ssize(puzzle.board); ++col) {
        const Playback played = play(puzzle, {{grabs, col}});
        if (played.fault.empty() && std::ranges::contains(hints.boards, played.moves[0].after))
          expected.push_back({grabs, col});
        std::vector<int> more = grabs;
        more.push_back(col);
        // With legal grabs, only the missing throw is at fault.
        const std::string fault = play(puzzle, {{more}}).fault;
        if (fault.empty() || fault.starts_with("it has no throw")) open.push_back(more);
      }
    }
    REQUIRE(hints.has_all_moves);
    REQUIRE(std::ranges::is_permutation(hints.all_moves, expected));
    ++compared;
  }
  CHECK(compared > 100);
}

TEST_CASE("a par that is too high or too low is a contradiction, and no crash") {
  for (const testing::KnownStage& stage : testing::known_stages("pars-narrow")) {
    INFO(stage.name);
    CHECK_THROWS_AS(measure(stage.puzzle, stage.par.value() + 1), Contradiction);
    CHECK_THROWS_AS(measure(stage.puzzle, stage.par.value() - 1), Contradiction);
  }
}

TEST_CASE("metrics and hints agree with a listing of every optimal solution") {
  int with_quiet_throws = 0;
  int with_several_solutions = 0;
  int beating_greedy = 0;
  for (const Solved& stage : small_stages(300)) {
    INFO(fmt::format("{}", fmt::join(columns::format_board(stage.puzzle.board), "/")));
    const oracle::NaiveMetrics naive(stage.puzzle, stage.par);
    const StageMetrics metrics = measure(stage.puzzle, stage.par);
    const int solutions = static_cast<int>(naive.solutions.size());
    CHECK(metrics.first_moves == Count{static_cast<int>(naive.first_moves.size())});
    CHECK(metrics.optimal_first_moves == Count{static_cast<int>(naive.optimal_first_moves.size())});
    CHECK(metrics.optimal_solutions == Count{std::min(solutions, kSolutionCap), solutions < kSolutionCap});
    CHECK(metrics.quiet_throws == naive.quiet_throws);
    CHECK(metrics.greedy_clears == naive.greedy_clears);
    with_quiet_throws += naive.quiet_throws > 0 ? 1 : 0;
    with_several_solutions += solutions > 1 ? 1 : 0;
    beating_greedy += naive.greedy_clears ? 0 : 1;

    const Hints hints = find_hints(stage.puzzle, solve(stage.puzzle).solution.value());
    std::set<oracle::Text> hinted;
    for (const Move& move : hints.moves) {
      hinted.insert(oracle::Rules(stage.puzzle).text_of(play(stage.puzzle, {move}).moves.at(0).after));
    }
    CHECK((hints.stopped_by == Limit::none && hints.moves.size() == hinted.size() &&
           hinted == naive.optimal_first_moves));

    if (!metrics.kinds.empty() || stage.puzzle.rules.hand_limit != 0) continue;
    int longest = 0;
    for (const auto& [from, to] : naive.plainest_moves)
      longest = std::max(longest, longest_chain_between(stage.puzzle, from, to));
    CHECK(metrics.longest_chain == longest);
  }
  CHECK(std::min({with_quiet_throws, with_several_solutions, beating_greedy}) > 30);
}

TEST_CASE("difficulty follows its documented formula, and a mirror changes no metric") {
  for (Solved& stage : small_stages(100)) {
    const StageMetrics metrics = measure(stage.puzzle, stage.par);
    const auto log_odds = [](int weight, int all, int some) {
      return static_cast<int>(weight * std::log2(static_cast<double>(all) / some) + 1e-9);
    };
    CHECK(metrics.difficulty ==
          8 * (stage.par - 1) + 6 * metrics.quiet_throws.value_or(-1) +
              3 * (metrics.longest_chain.value_or(-1) - 1) +
              log_odds(3, metrics.first_moves.value, metrics.optimal_first_moves.value) +
              log_odds(1, 100, metrics.optimal_solutions.value) + (metrics.greedy_clears == true ? 0 : 10));

    std::ranges::reverse(stage.puzzle.board);
    for (columns::Column& column : stage.puzzle.board)
      std::ranges::transform(column, column.begin(), mirrored);
    CHECK(measure(stage.puzzle, stage.par) == metrics);
  }
}

TEST_CASE("throws that commute, and places to park, make no more solutions") {
  const StageMetrics apart = measure(stage_from({"rr..bb..", ".r...b.."}), 2);
  CHECK(apart.optimal_first_moves == Count{2});
  CHECK(apart.optimal_solutions == Count{1});

  // The lowest red must be parked, and any free column will do.
  const StageMetrics parked = measure(stage_from({"rb", "rb", "b.", "r."}), 3);
  CHECK(parked.optimal_first_moves == Count{6});
  CHECK(parked.optimal_solutions == Count{1});

  // Either colour may be parked first.
  CHECK(measure(stage_from({"rb", "br", "rb"}), 4).optimal_solutions == Count{2});
}

TEST_CASE("a count that a limit stops is a lower bound, and what needs every solution is unknown") {
  const Puzzle puzzle = stage_from({"rbygprby", "gprbygpr", "bygprbyg"});
  const int par = solve(puzzle).lower_bound;
  const StageMetrics whole = measure(puzzle, par);
  REQUIRE(whole.difficulty);
  for (const SolveLimits& limits : {SolveLimits{.seconds = 0}, SolveLimits{.memory_bytes = 2000}}) {
    const StageMetrics cut = measure(puzzle, par, limits);
    CHECK((!cut.optimal_solutions.exact && !cut.longest_chain && !cut.difficulty && !cut.quiet_throws));
    CHECK(cut.optimal_first_moves.value <= whole.optimal_first_moves.value);
    CHECK(cut.optimal_solutions.value <= whole.optimal_solutions.value);
  }
  CHECK(measure(puzzle, par, {.seconds = 0}).stopped_by == Limit::time);
  CHECK(measure(puzzle, par, {.memory_bytes = 1000}).stopped_by == Limit::memory);
  const Solution best = solve(puzzle).solution.value();
  const Hints hurried = find_hints(puzzle, best, {.seconds = 0});
  CHECK(hurried.stopped_by == Limit::time);
  CHECK(!hurried.moves.empty());
  CHECK(std::ranges::count(hurried.all_moves, best[0]) == 1);
}

TEST_CASE("stages of par 0 are measured") {
  Puzzle bubbles = stage_from({"o.o"});
  bubbles.rules.bubble_pop_on_grab = true;
  CHECK(measure(bubbles, 0).optimal_solutions == Count{1});
  CHECK(play(bubbles, find_hints(bubbles, solve(bubbles).solution.value()).moves).cleared);
  CHECK(measure(stage_from({}), 0).difficulty == 0);
  CHECK(find_hints(stage_from({}), {}).moves.empty());
}

TEST_CASE("a stage assumes the rules that its pieces can bring into play") {
  CHECK(assumed_rules(stage_from({"rr", ".r"})).empty());
  CHECK(assumed_rules(stage_from({"b", "r", "r", "r"})) == Names{"risen-pieces-land"});
  CHECK(assumed_rules(stage_from({"rbb", "rbb", "y", "y", "r", "r", "y"})) == Names{"overflow-before-clear"});
  CHECK(assumed_rules(stage_from({"rr>", ".r"})) ==
        Names{"arrow-grab", "arrow-and-bomb-touch", "rays-and-blasts"});
  CHECK(assumed_rules(stage_from({"rr2", ".r"})) ==
        Names{"par-empties-all", "never-grabbed", "arrow-and-bomb-touch", "rays-and-blasts"});
  CHECK(assumed_rules(stage_from({"rr*"})) == Names{"rainbow-grab", "hand-order", "rainbow-match"});
  CHECK(assumed_rules(stage_from({"rb#"})) ==
        Names{"par-empties-all", "never-grabbed", "risen-pieces-land", "ice-ties"});
  Puzzle bubbles = stage_from({"oo"});
  CHECK(assumed_rules(bubbles) == Names{"puzzle-defaults", "par-empties-all", "bubble-spread"});
  bubbles.rules.bubble_pop_on_grab = true;
  CHECK(assumed_rules(bubbles) == Names{"par-empties-all", "pop-on-grab", "bubble-spread"});
}

TEST_CASE("a resting line is what a wave would clear if every piece landed") {
  Random random(1);
  for (int i = 0; i < 3000; ++i) {
    const columns::Column column =
        testing::deal_pieces(random, 6, 2, 0, testing::kOtherKinds, random.below(5));
    columns::WaveCause cause;
    cause.landed.rows_of[0] = 0x3f;
    const columns::DropRules rules{.match_length = random.between(2, 4)};
    CHECK(has_resting_line(column, rules.match_length) ==
          !read_wave({column}, {rules}, cause).clears.empty());
  }
}

TEST_CASE("mirrored, shifted and recoloured stages have one key, and no others do") {
  const auto key = [](const std::vector<std::string>& rows) { return canonical_key(stage_from(rows).board); };
  const auto original = key({"rb.>", "Rj.2"});
  CHECK(key({"...rb.>", "...Rj.2"}) == original);
  CHECK(key({"<.br", "2.jR"}) == original);
  CHECK(key({"gy.>", "Gk.2"}) == original);
  for (const std::vector<std::string>& other : {std::vector<std::string>{">.br", "2.jR"},
                                                {"rb>", "Rj2"},
                                                {"rb.>", "Rj.3"},
                                                {"rb.>", "Rh.2"},
                                                {"rb.>", "rj.2"},
                                                {"rb.^", "Rj.2"}}) {
    CHECK(key(other) != original);
    CHECK(fingerprint(stage_from(other).board) != fingerprint(stage_from({"rb.>", "Rj.2"}).board));
  }
}

}  // namespace
}  // namespace dropforge::puzzle
