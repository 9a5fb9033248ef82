#include <algorithm>

#include "libgen/puzzle/generate/generator.hpp"
#include "libgen/puzzle/generate/without_kind.hpp"
#include "libgen/puzzle/measure/inventory.hpp"
#include "libgen/puzzle/moves/play.hpp"
#include "tests/puzzle/oracle.hpp"
#include "tests/support/catch.hpp"

namespace dropforge::puzzle {
namespace {

/// Every way to clear a plain board in that many throws, found by trying every grab and throw.
void add_solutions(const Puzzle& puzzle, Solution path, std::size_t throws, std::vector<Solution>& found) {
  for (int col = 0; col < std::ssize(puzzle.board); ++col) {
    Solution longer = path;
    longer.back().throw_col = col;
    if (const Playback thrown = play(puzzle, longer); !path.back().grabs.empty() && thrown.fault.empty()) {
      if (thrown.cleared) found.push_back(longer);
      longer.emplace_back();
      if (longer.size() <= throws) add_solutions(puzzle, longer, throws, found);
    }
    longer = path;
    longer.back().grabs.push_back(col);
    const auto can_throw = [&](int at) {
      longer.back().throw_col = at;
      return play(puzzle, longer).fault.empty();
    };
    // A plain hand is the same in any order of grabs.
    if ((path.back().grabs.empty() || col > path.back().grabs.back()) && can_throw(0))
      add_solutions(puzzle, longer, throws, found);
  }
}

bool shows(Idea idea, const Puzzle& puzzle, const Solution& solution) {
  const Playback playback = play(puzzle, solution);
  return std::ranges::any_of(playback.moves, [&](const PlayedMove& move) {
    const std::vector<PlayedWave>& waves = move.inputs.back().waves;
    const auto lines =
        std::ranges::count_if(waves, [](const PlayedWave& wave) { return wave.report.has_match(); });
    const auto spills = [](const PlayedWave& wave) {
      return std::ranges::any_of(wave.report.clears, [](const columns::ColourClear& clear) {
        return std::ranges::any_of(clear.matched.rows_of, [](std::uint32_t rows) {
          return rows != 0 && (rows & rows >> 1 & rows >> 2) == 0;
        });
      });
    };
    return idea == Idea::line     ? lines > 0
           : idea == Idea::gather ? move.inputs.size() > 2
           : idea == Idea::flood  ? std::ranges::any_of(waves, spills)
           : idea == Idea::chain  ? lines > 1
                                  : lines == 0;
  });
}

Puzzle lesson(Idea idea, std::uint32_t seed) {
  const Generation made = generate_stage(resolve({.teach = idea}, {.cols = 8, .rows = 10}), seed);
  REQUIRE(made.stage);
  CHECK(piece_count(made.stage->puzzle.board) <= 10);
  CHECK(oracle::solve(made.stage->puzzle, 100'000).par == 2);
  return made.stage->puzzle;
}

TEST_CASE("every par solution of a lesson shows its idea, and one shows no later idea") {
  const std::array ideas = {Idea::line, Idea::gather, Idea::flood, Idea::chain, Idea::park};
  for (const Idea idea : ideas) {
    for (std::uint32_t seed = 0; seed < 6; ++seed) {
      CAPTURE(name_of(idea), seed);
      const Puzzle puzzle = lesson(idea, seed);
      std::vector<Solution> solutions;
      add_solutions(puzzle, Solution(1), 2, solutions);
      CHECK(
          std::ranges::all_of(solutions, [&](const Solution& moves) { return shows(idea, puzzle, moves); }));
      CHECK(std::ranges::any_of(solutions, [&](const Solution& moves) {
        return std::ranges::none_of(ideas,
                                    [&](Idea later) { return later > idea && shows(later, puzzle, moves); });
      }));
    }
  }
}

TEST_CASE("a kind's lesson has that kind alone, and its par depends on it") {
  for (const Idea idea :
       {Idea::special, Idea::rainbow, Idea::ice, Idea::colour_ice, Idea::bubble, Idea::arrow, Idea::bomb}) {
    for (std::uint32_t seed = 0; seed < 3; ++seed) {
      CAPTURE(name_of(idea), seed);
      const Puzzle puzzle = lesson(idea, seed);
      const Puzzle plain = without_kind(puzzle, kind_of(idea).value());
      for (const columns::Column& column : plain.board) {
        for (const columns::Piece piece : column) CHECK(piece.kind == columns::DropKind::normal);
      }
      const oracle::Finding without = oracle::solve(plain, 20'000);
      CHECK(without.par != 2);
    }
  }
}

}  // namespace
}  // namespace dropforge::puzzle
