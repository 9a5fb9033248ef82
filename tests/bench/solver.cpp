// Times the puzzle solver.
//
//   bench-solver [-j N] [--limit SECONDS] [--seed N] [--each] [--rival PROGRAM] [--unpruned]
//                [--readings JSON] [SET...]
//
// A set is a pack in tests/data/puzzles (deep-40), or ten stages dealt from the seed:
// KIND:PIECES[:COLSxROWS], where KIND is a piece kind, `plain` or `mixed`. `par-known` is the stages of
// deep-32 and deep-40 with a par. The rival reads one stage a line ("row/row/...") and prints "status par
// nodes seconds solution". It always plays by the default readings.
#include <cstdio>
#include <filesystem>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "libgen/core/batch.hpp"
#include "libgen/core/deadline.hpp"
#include "libgen/core/error.hpp"
#include "libgen/puzzle/solver.hpp"
#include "tests/puzzle/dealt_stages.hpp"
#include "tests/puzzle/known_stages.hpp"
#include "tests/puzzle/oracle.hpp"

namespace {

using namespace dropforge;
using namespace dropforge::puzzle;
using columns::DropKind;
using testing::KnownStage;

struct Options {
  int jobs = 1;
  double limit = 60;
  int seed = 1;
  bool each = false;
  bool unpruned = false;
  columns::DropReadings readings;
  std::string rival;
  std::vector<std::string> sets;
};

std::vector<KnownStage> dealt_set(const std::string& name, int seed) {
  const std::string kind = name.substr(0, name.find(':'));
  int pieces = 32;
  int cols = 8;
  int rows = 10;
  std::sscanf(name.c_str() + kind.size(), ":%d:%dx%d", &pieces, &cols, &rows);
  std::vector<DropKind> kinds;
  for (const DropKind other : testing::kOtherKinds) {
    if (kind == "mixed" || kind == columns::kDropKinds[static_cast<int>(other)]) kinds.push_back(other);
  }
  if (kinds.empty() && kind != "plain") throw Error("no piece kind is called {}", kind);
  std::vector<KnownStage> stages;
  for (int i = 0; i < 10; ++i) {
    Random random(seed, i);
    const int others = kinds.empty() ? 0 : (kind == "mixed" ? 4 : 2) + i % 3;
    stages.push_back(
        {fmt::format("{}-{}", name, i), testing::deal_full_rows(random, cols, rows, pieces, kinds, others)});
  }
  return stages;
}

std::vector<KnownStage> stage_set(const std::string& name, int seed) {
  if (name.contains(':')) return dealt_set(name, seed);
  if (name != "par-known") return testing::known_stages(name);
  std::vector<KnownStage> stages = testing::known_stages("deep-32");
  for (const KnownStage& stage : testing::known_stages("deep-40")) {
    if (stage.par) stages.push_back(stage);
  }
  return stages;
}

std::string as_line(const Puzzle& puzzle) {
  return fmt::format("{}", fmt::join(columns::format_board(puzzle.board), "/"));
}

/// The rival's own count of its search time, which leaves out setting up its table.
double rival_seconds(const Options& options, const std::vector<KnownStage>& stages) {
  const auto input = std::filesystem::temp_directory_path() / "dropforge-rival-input.txt";
  std::ofstream lines(input);
  for (const KnownStage& stage : stages) lines << as_line(stage.puzzle) << '\n';
  lines.close();
  std::FILE* output =
      popen(fmt::format("'{}' {} < '{}'", options.rival, options.limit, input.string()).c_str(), "r");
  double total = 0;
  for (double seconds = 0; std::fscanf(output, "%*s %*d %*d %lf %*s", &seconds) == 1;) total += seconds;
  if (pclose(output) != 0) throw Error("the rival failed");
  std::filesystem::remove(input);
  return total;
}

struct Group {
  int stages = 0;
  double seconds = 0;
  double slowest = 0;
  std::uint64_t nodes = 0;
  double unpruned_seconds = 0;
  int unpruned_finished = 0;
};

void run_set(const Options& options, const std::string& name) {
  std::vector<KnownStage> stages = stage_set(name, options.seed);
  for (KnownStage& stage : stages) {
    stage.puzzle.readings = options.readings;
    if (options.readings != columns::DropReadings{}) stage.par.reset();
  }
  std::map<std::string, Group> groups;
  double total = 0;
  for (const KnownStage& stage : stages) {
    const Stopwatch watch;
    const SolveResult result = solve(stage.puzzle, {.seconds = options.limit});
    const double seconds = watch.seconds();
    const bool solved = result.status == SolveStatus::solved;
    if (solved && stage.par && stage.par != result.lower_bound) throw Error("{}: wrong par", stage.name);
    const std::string verdict =
        solved ? fmt::format("par {:2}", result.lower_bound)
        : result.status == SolveStatus::unsolvable
            ? "unsolvable"
            : fmt::format("undecided {}..{}", result.lower_bound,
                          result.solution ? std::to_string(throws_in(*result.solution)) : "");
    if (options.each)
      fmt::print("  {:16} {:9.4f} s {:10} nodes  {}\n", verdict, seconds, result.nodes,
                 as_line(stage.puzzle));
    std::fflush(stdout);

    Group& group = groups[verdict];
    ++group.stages;
    group.seconds += seconds;
    group.slowest = std::max(group.slowest, seconds);
    group.nodes += result.nodes;
    total += seconds;
    if (options.unpruned) {
      const Stopwatch unpruned;
      group.unpruned_finished += oracle::solve(stage.puzzle, 300000).finished ? 1 : 0;
      group.unpruned_seconds += unpruned.seconds();
    }
  }

  fmt::print("{}: {} stages in {:.3f} s on {} thread(s)\n", name, stages.size(), total, options.jobs);
  for (const auto& [verdict, group] : groups) {
    fmt::print("  {:16} {:3} stages  mean {:10.3f} ms  slowest {:10.3f} ms  mean {:10} nodes", verdict,
               group.stages, 1000 * group.seconds / group.stages, 1000 * group.slowest,
               group.nodes / group.stages);
    if (options.unpruned) {
      fmt::print("  unpruned: mean {:9.3f} ms, {} finished", 1000 * group.unpruned_seconds / group.stages,
                 group.unpruned_finished);
    }
    fmt::print("\n");
  }
  if (!options.rival.empty()) {
    const double rival = rival_seconds(options, stages);
    fmt::print("  rival {:.3f} s, which is {:.1f} times as long (target: {})\n", rival, rival / total,
               options.readings.waves_overlap() ? 1 : 30);
  }
}

}  // namespace

int main(int argc, char** argv) {
  Options options;
  const std::vector<std::string> args(argv + 1, argv + argc);
  for (std::size_t i = 0; i < args.size(); ++i) {
    if (args[i] == "-j") {
      options.jobs = std::stoi(args.at(++i));
    } else if (args[i] == "--limit") {
      options.limit = std::stod(args.at(++i));
    } else if (args[i] == "--seed") {
      options.seed = std::stoi(args.at(++i));
    } else if (args[i] == "--rival") {
      options.rival = args.at(++i);
    } else if (args[i] == "--readings") {
      options.readings =
          readings_in<columns::DropReadings>({{"readings", nlohmann::json::parse(args.at(++i))}});
    } else if (args[i] == "--each") {
      options.each = true;
    } else if (args[i] == "--unpruned") {
      options.unpruned = true;
    } else {
      options.sets.push_back(args[i]);
    }
  }
  if (options.sets.empty()) options.sets = {"par-known"};
  run_with_jobs(options.jobs, [&] {
    for (const std::string& name : options.sets) run_set(options, name);
  });
}
