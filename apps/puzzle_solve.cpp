#include <list>
#include <mutex>

#include "apps/common/flags.hpp"
#include "apps/common/stage_flags.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/check_files.hpp"
#include "libgen/pack/stage_check.hpp"
#include "libgen/pack/stage_rewrite.hpp"
#include "libgen/pack/stage_writer.hpp"
#include "libgen/view/board_text.hpp"

namespace {

using namespace dropforge;

constexpr const char* kExamples = R"(Examples:
  puzzle-solve stage.json                   prove the par, and show the solution
  puzzle-solve stages.json --write          put each proved par and solution into the file
  puzzle-solve stage.json --cols 7 --rows 12 --time-limit 300
  puzzle-solve levels/*.json --json)";

class Solver {
 public:
  void add_flags(app::Command& command) {
    command.positional("FILE", files_,
                       "A stage, an array or pack of stages, or a DropConfig; - is standard input");
    command.flag("--json", json_, "Print the results as JSON");
    command.flag("--write", write_,
                 "Put the proved par and solution into each file, and keep the rest of it as it is");
    app::add_limit_flags(command, plan_.options);
    app::add_stage_flags(command, flags_);
  }

  ExitStatus run(const app::Command& command) {
    quiet_ = command.quiet();
    const pack::StageSetting setting = pack::setting_from(flags_);
    plan_.prepare = [&](const pack::LevelFile& file, pack::Result&) { return prepare(file, setting); };
    std::vector<pack::InputPath> inputs;
    inputs.reserve(files_.size());
    for (const std::string& file : files_) inputs.push_back({file});

    pack::Report report({.program = command.program(), .json = json_, .list_passes = true, .quiet = quiet_});
    pack::check_files(inputs, plan_, report);
    const std::string written = commit_rewrites(report);
    const ExitStatus status = report.finish();
    if (!quiet_) fmt::print(stderr, "{}", written);
    return status;
  }

 private:
  pack::LevelCheck prepare(const pack::LevelFile& file, const pack::StageSetting& setting) {
    if (file.format() == pack::Game::towers)
      throw Error("this is a pack of towers; level-verify checks those");
    const pack::StageReader reader(file, setting);
    pack::StageRewrite* rewrite = nullptr;
    if (write_) {
      pack::StageRewrite opened(file);
      opened.require_writable();
      const std::scoped_lock lock(rewrites_mutex_);
      rewrite = &rewrites_.emplace_back(std::move(opened));
    }
    return [this, reader, rewrite](const pack::Level& level, const pack::CheckOptions& options,
                                   pack::Result& result) {
      if (level.kind == pack::LevelKind::drop_config && !pack::StageReader::holds_stage(level)) {
        return pack::verify_stage(reader, level, options, result);
      }
      if (level.kind == pack::LevelKind::drop_config && write_) {
        throw Error("a DropConfig's own board has no place for a par; make it one of the \"stages\"");
      }
      solve(reader.read(level), options, rewrite, result);
    };
  }

  void solve(const pack::Stage& stage, const pack::CheckOptions& options, pack::StageRewrite* rewrite,
             pack::Result& result) const {
    const pack::StageAnswer answer =
        pack::check_stage(stage, options, result, write_ ? pack::WrongClaims::warn : pack::WrongClaims::fail);
    result.status = pack::status_name(answer.status);
    if (!json_ && !quiet_) {
      const view::TextStyle style{colour_, &stage.config->legend};
      result.details = answer.solution ? view::solution_text(stage.puzzle, *answer.solution, style)
                                       : view::board_text(stage.puzzle.board, style);
      result.details += '\n';
    }
    if (rewrite != nullptr && result.index && answer.status == puzzle::SolveStatus::solved &&
        answer.solution) {
      rewrite->set(*result.index, {{"par", std::to_string(answer.lower_bound)},
                                   {"solution", pack::solution_json(*answer.solution)}});
    }
  }

  /// Gives a line for each file that changed. A file that cannot be written is a result of its own.
  std::string commit_rewrites(pack::Report& report) {
    rewrites_.sort(
        [](const auto& a, const auto& b) { return a.path() < b.path(); });  // They opened in parallel.
    std::string written;
    for (const pack::StageRewrite& rewrite : rewrites_) {
      try {
        const std::size_t changed = rewrite.commit();
        written += fmt::format("{}: {}\n", printable(rewrite.path()),
                               changed > 0 ? "updated " + counted(changed, "stage") : "nothing to write");
      } catch (const Error& error) {
        pack::Result failure;
        failure.file = rewrite.path();
        failure.invalid("not-written", error.what());
        report.add(failure);
      }
    }
    return written;
  }

  std::vector<std::string> files_;
  bool json_ = false;
  bool write_ = false;
  bool quiet_ = false;
  bool colour_ = shows_colour(stdout);
  pack::SettingFlags flags_;
  pack::CheckPlan plan_;
  std::list<pack::StageRewrite> rewrites_;
  std::mutex rewrites_mutex_;
};

}  // namespace

int main(int argc, char** argv) {
  app::Command command(
      "puzzle-solve",
      "Prove the par of grab-throw stages, and check the par, solution and limits that they claim.",
      kExamples);
  Solver solver;
  solver.add_flags(command);
  return command.run(argc, argv, [&] { return solver.run(command); });
}
