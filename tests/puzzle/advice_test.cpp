// Advice from the middle of a move, against the naive oracle.
#include "libgen/puzzle/advice.hpp"

#include "tests/puzzle/dealt_stages.hpp"
#include "tests/puzzle/oracle.hpp"
#include "tests/puzzle/stage_text.hpp"
#include "tests/support/catch.hpp"

namespace dropforge::puzzle {
namespace {

constexpr std::size_t kMostBoards = 1500;

columns::Column pieces_in(std::string_view text) {
  columns::Column pieces;
  for (const char c : text.substr(0, text.find('.'))) {
    pieces.push_back(columns::piece_of(std::string(1, c), {.colours = 6}).value());
  }
  return pieces;
}

/// Whether a move of at most that many grabs wins in `throws`. Nothing if the oracle gives up.
std::optional<bool> wins_with(const Puzzle& puzzle, const oracle::Text& holding, int grabs, int throws) {
  const oracle::Rules rules(puzzle);
  if (oracle::Rules::is_empty(holding)) return true;
  for (int col = 0; col < std::ssize(puzzle.board); ++col) {
    if (const auto thrown = rules.throw_at(holding, col)) {
      const oracle::Finding after = oracle::solve(puzzle, kMostBoards, *thrown);
      if (!after.finished) return std::nullopt;
      if (after.par && *after.par < throws) return true;
    }
    const oracle::Text next = rules.grab(holding, col);
    if (grabs == 0 || next == holding) continue;
    if (const auto wins = wins_with(puzzle, next, grabs - 1, throws); wins != false) return wins;
  }
  return false;
}

TEST_CASE("advice has the oracle's throws and the fewest grabs, with any hand, rules and readings") {
  std::array<std::array<std::uint64_t, 2>, 2>
      decided{};  // By whether a hand is held, and whether it can be won.
  for (std::uint64_t seed = 0; seed < testing::cases(900); ++seed) {
    Puzzle puzzle = testing::deal_small(seed);
    if (seed % 2 == 1) testing::deal_readings(puzzle, seed);
    const int cols = static_cast<int>(puzzle.board.size());
    const oracle::Rules rules(puzzle);
    Random random(seed, 9);
    oracle::Text holding = rules.text_of(puzzle.board);
    for (int grabs = random.below(4); grabs > 0; --grabs) holding = rules.grab(holding, random.below(cols));
    for (int col = 0; col < cols; ++col)
      puzzle.board[col] = pieces_in(holding.substr(col * puzzle.rows, puzzle.rows));
    const columns::Column hand = pieces_in(holding.substr(cols * puzzle.rows));

    const oracle::Finding truth = oracle::solve(puzzle, kMostBoards, holding);
    if (!truth.finished) continue;
    INFO("seed " << seed << ": " << testing::describe(puzzle) << ", holding "
                 << holding.substr(cols * puzzle.rows));
    const SolveResult advice = advise(puzzle, hand, {.seconds = 3600, .parallel = false});
    REQUIRE(advice.status == (truth.par ? SolveStatus::solved : SolveStatus::unsolvable));
    ++decided[hand.empty() ? 0 : 1][truth.par ? 1 : 0];
    if (!truth.par || advice.solution.value().empty()) continue;
    REQUIRE(advice.lower_bound == *truth.par);
    REQUIRE(throws_in(*advice.solution) == *truth.par);
    const int grabs = static_cast<int>(advice.solution->front().grabs.size());
    if (grabs > 0) REQUIRE(wins_with(puzzle, holding, grabs - 1, *truth.par) != true);
  }
  for (const auto& counts : decided) CHECK(std::ranges::min(counts) > testing::cases(25));
}

TEST_CASE("a held hand on a deep board costs the throws that the stage's par leaves") {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed, 10);
    Puzzle puzzle = testing::deal_full_rows(random, 8, 10, 32);
    const SolveResult whole = solve(puzzle);
    const PlayedInput grab = play(puzzle, whole.solution.value()).moves.at(0).inputs.at(0);
    puzzle.board = grab.after;
    const SolveResult advice = advise(puzzle, grab.hand);
    CHECK(advice.status == SolveStatus::solved);
    CHECK(advice.lower_bound == whole.lower_bound);
  }
}

TEST_CASE("a limit leaves advice undecided, and a hand that no grabs gather is refused") {
  Random random(1, 11);
  Puzzle puzzle = testing::deal_full_rows(random, 8, 10, 56);
  CHECK(advise(puzzle, pieces_in("r"), {.seconds = 0}).status == SolveStatus::undecided);
  CHECK(advise(puzzle, pieces_in("rrrrrrrrrrr")).reason == "no column has room for the hand");
  puzzle.rules.hand_limit = 2;
  for (const char* hand : {"rb", "r#", "rrr", "?", "^v"})
    CHECK_THROWS_AS(advise(puzzle, pieces_in(hand)), Error);
}

}  // namespace
}  // namespace dropforge::puzzle
