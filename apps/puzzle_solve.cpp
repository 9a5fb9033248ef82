#include <fmt/format.h>
#include <fmt/ranges.h>

#include "apps/common/flags.hpp"
#include "apps/common/stage_flags.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/solve/solve.hpp"
#include "libgen/pack/stages/metrics_json.hpp"
#include "libgen/puzzle/moves/play.hpp"
#include "libgen/system/files.hpp"
#include "libgen/view/text/board_text.hpp"

using namespace dropforge;

namespace {

constexpr const char* kExamples = R"(Examples:
  puzzle-solve stage.json                    prove the par, and show the solution
  puzzle-solve stage.json --hints --metrics  also list the good first moves, and how hard it is
  puzzle-solve stage.json --after '[[[0],1],[[2],null]]'
                                             what is left after a throw and a grab
  puzzle-solve stage.json --suggest harder   edits of one or two cells that raise its par
  puzzle-solve stages.json --write           put each proved par and solution into the file
  puzzle-solve stages.json --infer-readings readings.json
  puzzle-solve stage.json --cols 7 --rows 12 --time-limit 300
  puzzle-solve levels/*.json --json)";

std::string boards_text(const pack::Stage& stage, const pack::StageAnswer& answer) {
  static const bool colour = shows_colour(stdout);
  const view::TextStyle style{colour, &stage.config->legend};
  std::string text = view::hand_text(answer.hand, style);
  const bool is_wrong = stage.solution && !has_random_colour(stage.puzzle.board) &&
                        !puzzle::clears(stage.puzzle, *stage.solution);
  if (is_wrong)
    text += "  The stage's solution, which fails:\n" +
            view::solution_text(stage.puzzle, *stage.solution, style) + '\n';
  if (answer.closest && !answer.closest->moves.empty()) {
    return text + "  The closest play found:\n" +
           view::solution_text(stage.puzzle, answer.closest->moves, style);
  }
  if (!answer.solution) return is_wrong ? text : text + view::board_text(stage.puzzle.board, style);
  return text + (is_wrong ? "  One that works:\n" : "") +
         view::solution_text(stage.puzzle, *answer.solution, style, answer.hand);
}

std::string dependence_text(const pack::StageAnswer& answer) {
  if (!answer.depends_on || answer.depends_on->empty()) return {};
  return fmt::format("  The {}solution depends on the readings: {}\n\n",
                     answer.keeps_own_solution ? "stage's " : "", fmt::join(*answer.depends_on, ", "));
}

}  // namespace

int main(int argc, char** argv) {
  app::Command command(
      "puzzle-solve",
      "Prove the par of grab-throw stages, and check the par, solution and limits that they claim.",
      kExamples);
  pack::SolveRequest request;
  bool json = false;
  command.positional("FILE", request.files,
                     "A stage, an array or pack of stages, or a DropConfig; - is standard input");
  command.flag("--json", json, "Print the results as JSON");
  command.flag("--metrics", request.wishes.metrics, "Measure how hard each stage is");
  command.flag("--hints", request.wishes.hints, "List every first move that keeps par");
  command.flag(
      "--write", request.wishes.mend,
      "Put the proved par and solution into each file, refresh its metrics, and keep the rest as it is");
  command.option(
      "--infer-readings", "OUT", request.inferred_readings_file,
      "Find readings under which every stored par and solution is right, and write them for --readings");
  command.option(
      "--after", "MOVES",
      [&](const std::string& text) { request.after = pack::read_solution(pack::JsonDocument(text).root()); },
      "Answer from the position that these moves reach: JSON, as in a solution; a last throw of null keeps "
      "the hand");
  static constexpr auto kGoals = names_of(puzzle::Goal{});
  command.choice("--suggest", request.suggest, kGoals,
                 "List proved edits of one or two cells that make each stage so");
  app::add_limit_flags(command, request.options);
  app::add_stage_flags(command, request.setting);

  return command.run(argc, argv, [&] {
    if (request.inferred_readings_file == "-")
      throw Error("--infer-readings needs a file, since the results go to standard output");
    if (!request.inferred_readings_file.empty() && request.wishes.mend) {
      throw Error(
          "--infer-readings trusts the stored pars, and --write replaces them; infer first, and then write "
          "with --readings");
    }
    for (const char* flag : {"--write", "--metrics", "--infer-readings", "--suggest"}) {
      if (request.after && command.was_given(flag))
        throw Error("{} is about a stage from its start, so it cannot go with --after", flag);
    }
    const bool quiet = command.quiet();
    if (!json) {
      request.details = [&](const pack::Stage& stage, const pack::StageAnswer& answer) {
        std::string text = quiet ? "" : boards_text(stage, answer) + '\n';
        if (!quiet) text += dependence_text(answer);
        if (answer.hints) text += view::hints_text(answer.hints->all_moves) + '\n';
        if (answer.metrics && request.wishes.metrics) text += pack::metrics_text(*answer.metrics) + '\n';
        return text;
      };
    }
    pack::Report report({.program = command.program(), .json = json, .list_passes = true, .quiet = quiet});
    const std::vector<pack::WrittenFile> written = pack::solve_files(request, report);
    const ExitStatus status = report.finish();
    for (const auto& [path, changed] : written) {
      if (quiet) break;
      fmt::print(stderr, "{}: {}\n", printable(path),
                 changed > 0 ? "updated " + counted(changed, "stage") : "nothing to write");
    }
    return status;
  });
}
