#include "libgen/puzzle/generate/generator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "libgen/columns/board.hpp"
#include "libgen/core/error.hpp"
#include "libgen/puzzle/generate/silhouette.hpp"
#include "libgen/puzzle/generate/without_kind.hpp"
#include "libgen/puzzle/measure/canonical.hpp"
#include "libgen/puzzle/measure/inventory.hpp"
#include "tests/puzzle/dealt_stages.hpp"
#include "tests/puzzle/naive_metrics.hpp"
#include "tests/puzzle/stage_text.hpp"
#include "tests/support/catch.hpp"

namespace dropforge::puzzle {
namespace {

using columns::DropConfig;
using columns::DropKind;

/// Generates a stage, and checks all that was asked of it by other means than the generator's.
GeneratedStage checked_stage(const StageRequest& request, std::uint32_t seed) {
  const Generation made = generate_stage(request, seed);
  INFO(fmt::format("par {}, seed {}: {}", request.par, seed, made.failure));
  REQUIRE(made.stage);
  GeneratedStage stage = made.stage.value_or(GeneratedStage{});
  const Puzzle& puzzle = stage.puzzle;
  INFO(fmt::format("{}", fmt::join(columns::format_board(puzzle.board), "/")));

  const Inventory inventory(puzzle.board);
  CHECK(inventory.pieces == request.pieces);
  CHECK(inventory.colours() == request.colours);
  CHECK(std::ssize(puzzle.board) == request.cols);
  for (const columns::Column& column : puzzle.board) {
    CHECK((std::ssize(column) <= request.rows && !has_resting_line(column, request.rules.match_length)));
  }
  const SolveResult solved = solve(puzzle);
  CHECK((solved.status == SolveStatus::solved && solved.lower_bound == request.par));
  CHECK(measure(puzzle, request.par) == stage.metrics);

  const Playback played = play(puzzle, stage.solution);
  CHECK((played.cleared && throws_in(stage.solution) == request.par));
  int chain = 0;
  int quiet = 0;
  int pieces = request.pieces;
  for (const PlayedMove& move : played.moves) {
    chain = std::max(chain, testing::chain_of(move));
    const int before = std::exchange(pieces, columns::piece_count(move.after));
    quiet += before == pieces ? 1 : 0;
  }
  CHECK((chain >= request.min_chain && chain == stage.metrics.longest_chain));
  CHECK(quiet == stage.metrics.quiet_throws);

  CHECK(stage.metrics.kinds.size() == request.with.size());
  for (const DropKind kind : request.with) {
    const SolveResult without = solve(without_kind(puzzle, kind), {.seconds = 20});
    CHECK((without.status == SolveStatus::unsolvable || without.lower_bound > request.par ||
           (without.status == SolveStatus::solved && without.lower_bound < request.par)));
  }
  return stage;
}

std::string refusal(const StageOptions& options, const DropConfig& config = {}) {
  try {
    resolve(options, config);
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

TEST_CASE("stages have the par, pieces and colours that were asked for") {
  for (std::uint32_t seed = 0; seed < 8; ++seed) {
    for (int par = 1; par <= 5; ++par) checked_stage(resolve({.par = par}, {}), seed);
    checked_stage(resolve({.par = 2, .pieces = 23, .colours = 5}, {}), seed);
    checked_stage(resolve({.par = 1, .pieces = 13, .colours = 1}, {}), seed);
    checked_stage(resolve({.par = 4, .pieces = 11}, {}), seed);
    checked_stage(resolve({.par = 2, .min_chain = 3}, {}), seed);
    checked_stage(resolve({.par = 4, .min_chain = 4}, {}), 100000 + seed);
  }
}

TEST_CASE("each kind that is asked for matters") {
  for (std::uint32_t seed = 0; seed < 3; ++seed) {
    for (const DropKind kind : testing::kOtherKinds)
      checked_stage(resolve({.par = 2, .with = {kind}}, {}), seed);
    checked_stage(resolve({.par = 2, .with = {DropKind::ice, DropKind::arrow, DropKind::special}}, {}), seed);
  }
}

TEST_CASE("all the kinds can matter at once") {
  checked_stage(resolve({.par = 1, .with = testing::kOtherKinds}, {}), 0);
  checked_stage(resolve({.par = 4, .colours = 4, .with = {DropKind::colour_ice, DropKind::bubble}}, {}), 0);
}

TEST_CASE("stages suit other sizes and rules") {
  const DropConfig configs[] = {{.cols = 4, .rows = 6},         {.cols = 12, .rows = 12, .colours = 6},
                                {.cols = 20, .rows = 20},       {.rules = {.match_length = 2}},
                                {.rules = {.match_length = 4}}, {.rules = {.hand_limit = 2}}};
  for (std::uint32_t seed = 0; seed < 2; ++seed) {
    for (const DropConfig& config : configs) checked_stage(resolve({.par = 3}, config), seed);
    checked_stage(resolve({.par = 2, .with = {DropKind::bubble}}, {.rules = {.bubble_pop_on_grab = true}}),
                  seed);
  }
}

TEST_CASE("a unique stage has one solution in the naive listing") {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    const GeneratedStage stage =
        checked_stage(resolve({.par = 3, .pieces = 12, .unique = true}, {.cols = 5, .rows = 7}), seed);
    CHECK(oracle::NaiveMetrics(stage.puzzle, 3).solutions.size() == 1);
  }
}

TEST_CASE("stages differ in shape and width, and many are symmetric") {
  const StageRequest request = resolve({}, {});
  std::set<std::uint64_t> stages;
  std::set<std::vector<std::size_t>> skylines;
  std::set<std::size_t> widths;
  int symmetric = 0;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    columns::Board board = generate_stage(request, seed).stage.value_or(GeneratedStage{}).puzzle.board;
    stages.insert(fingerprint(board));
    std::erase(board, columns::Column{});
    std::vector<std::size_t> heights;
    for (const columns::Column& column : board) heights.push_back(column.size());
    symmetric += std::equal(heights.begin(), heights.end(), heights.rbegin()) ? 1 : 0;
    widths.insert(heights.size());
    skylines.insert(heights);
  }
  CHECK(stages.size() == 60);
  CHECK(skylines.size() >= 30);
  CHECK(widths.size() >= 4);
  CHECK(symmetric >= 36);
}

TEST_CASE("a silhouette holds exactly its pieces, on any board") {
  Random random(3);
  for (int i = 0; i < 3000; ++i) {
    StageRequest request;
    request.cols = random.between(2, 12);
    request.rows = random.between(2, 12);
    request.pieces = random.between(2, request.cols * request.rows);
    const Silhouette silhouette = draw_silhouette(request, i % 2 == 0, random);
    CHECK(std::accumulate(silhouette.heights.begin(), silhouette.heights.end(), 0) == request.pieces);
    CHECK(std::ranges::max(silhouette.heights) <= request.rows);
    CHECK(silhouette.first_col + std::ssize(silhouette.heights) <= request.cols);
  }
}

TEST_CASE("more effort does not change a stage") {
  const auto board = [](int effort) {
    return generate_stage(resolve({.par = 3, .effort = effort}, {}), 5)
        .stage.value_or(GeneratedStage{})
        .puzzle.board;
  };
  CHECK((!board(1).empty() && board(1) == board(9)));
}

TEST_CASE("requests that cannot be met are refused with the reason") {
  const auto says = [](const std::string& message, std::string_view words) {
    return message.contains(words);
  };
  CHECK(says(refusal({.par = 9, .pieces = 6}), "par 9 cannot come from 6 pieces"));
  CHECK(says(refusal({.par = 1, .pieces = 2}), "--pieces 2 is too few"));
  CHECK(says(refusal({.pieces = 80}), "no room to throw"));
  CHECK(says(refusal({.pieces = 12, .min_chain = 5}), "a chain of 5 clears 15 pieces"));
  CHECK(says(refusal({.par = 1, .pieces = 20, .colours = 1}), "resting line"));
  CHECK(says(refusal({}, {.cols = 1}), "2 columns"));
  CHECK(says(refusal({}, {.rows = 2}), "does not fit"));
  CHECK(says(refusal({}, {.colours = 7}), "legend"));

  const Generation made = generate_stage(resolve({.par = 3, .pieces = 4}, {}), 0);
  CHECK((!made.stage && says(made.failure, "the highest par from 4 pieces was")));
}

}  // namespace
}  // namespace dropforge::puzzle
