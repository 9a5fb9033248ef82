// Times the stage generator on one thread, metrics and JSON included.
//
//   bench-puzzlegen [--seed FIRST] [--rival PROGRAM]
//
// The baseline deals random boards of 24 pieces to the rival solver and keeps those of par 5. The rival reads
// one stage a line ("row/row/...") and prints "status par nodes seconds solution".
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>
#include <filesystem>
#include <fstream>

#include "libgen/core/deadline.hpp"
#include "libgen/pack/stages/recipe.hpp"
#include "tests/puzzle/dealt_stages.hpp"

namespace {

using namespace dropforge;
using puzzle::StageOptions;

/// Runs seeds for about that long, and gives the milliseconds for each stage made.
double time_request(const std::string& label, const StageOptions& options, std::uint32_t first_seed,
                    double seconds) {
  const pack::Recipe recipe = pack::stage_recipe(options, {});
  const Stopwatch watch;
  std::uint32_t seeds = 0;
  int stages = 0;
  for (std::string out; seeds < 5 || watch.seconds() < seconds; out.clear()) {
    stages += recipe.make(first_seed + seeds++, out).kind == pack::SeedOutcome::Kind::level ? 1 : 0;
  }
  const double each = 1000 * watch.seconds() / stages;
  fmt::print("{:40} {:9.3f} ms a stage  ({} of {} seeds)\n", label, each, stages, seeds);
  std::fflush(stdout);
  return each;
}

/// By the rival's own count of its search time, which leaves out setting up its table.
double time_dealing(const std::string& rival, std::uint32_t first_seed) {
  constexpr std::uint32_t kBoards = 3000;
  const auto input = std::filesystem::temp_directory_path() / "dropforge-dealt-boards.txt";
  std::ofstream lines(input);
  for (std::uint32_t i = 0; i < kBoards; ++i) {
    Random random(first_seed + i);
    const puzzle::Puzzle dealt = puzzle::testing::deal_full_rows(random, 8, 10, 24);
    lines << fmt::format("{}\n", fmt::join(columns::format_board(dealt.board), "/"));
  }
  lines.close();

  std::FILE* output = popen(fmt::format("'{}' 60 < '{}'", rival, input.string()).c_str(), "r");
  double total = 0;
  int kept = 0;
  int par = 0;
  for (double seconds = 0; std::fscanf(output, "%*s %d %*d %lf %*s", &par, &seconds) == 2;) {
    total += seconds;
    kept += par == 5 ? 1 : 0;
  }
  if (pclose(output) != 0) throw Error("the rival failed");
  std::filesystem::remove(input);
  const double each = 1000 * total / kept;
  fmt::print("{:40} {:9.3f} ms a stage  ({} of {} boards)\n", "dealing to the rival", each, kept, kBoards);
  return each;
}

}  // namespace

int main(int argc, char** argv) {
  std::uint32_t seed = 0;
  std::string rival;
  const std::vector<std::string> args(argv + 1, argv + argc);
  for (std::size_t i = 0; i < args.size(); ++i) {
    if (args[i] == "--seed") {
      seed = static_cast<std::uint32_t>(std::stoul(args.at(++i)));
    } else if (args[i] == "--rival") {
      rival = args.at(++i);
    }
  }

  const double ours =
      time_request("--par 5 --pieces 24 --colours 5", {.par = 5, .pieces = 24, .colours = 5}, seed, 2);
  if (!rival.empty())
    fmt::print("  puzzlegen is {:.1f} times as fast (target: 50)\n", time_dealing(rival, seed) / ours);
  for (const int par : {3, 6, 7, 8})
    time_request(fmt::format("--par {}", par), {.par = par}, seed, par < 7 ? 0.5 : 2);
  time_request("--par 3 --pieces 24 --colours 5", {.par = 3, .pieces = 24, .colours = 5}, seed, 0.5);
  time_request("--par 5 --unique", {.par = 5, .unique = true}, seed, 0.5);
  time_request("--par 4 --min-chain 4", {.par = 4, .min_chain = 4}, seed, 0.5);
  for (const columns::DropKind kind : puzzle::testing::kOtherKinds) {
    time_request(fmt::format("--par 5 --with {}", columns::kDropKinds[static_cast<std::size_t>(kind)]),
                 {.par = 5, .with = {kind}}, seed, 1);
  }
}
