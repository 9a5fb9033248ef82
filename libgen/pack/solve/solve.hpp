// The job of puzzle-solve: checks every stage of some files, reports it, and may write the answers back.
//
// Files are written only when all their stages are done, each in one step, so an interruption changes none.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "libgen/pack/check/report.hpp"
#include "libgen/pack/check_options.hpp"
#include "libgen/pack/stages/answer.hpp"
#include "libgen/puzzle/advice/suggest.hpp"

namespace dropforge::pack {

struct SolveRequest {
  std::vector<std::string> files;
  SettingFlags setting;
  CheckOptions options;
  /// With `mend`, the par, solution and metrics of each solved stage go into its file.
  StageWishes wishes;
  /// If set, the stages are checked under readings inferred from them, which go into this file.
  std::string inferred_readings_file;
  /// If set, each answer is about the position that these moves reach, and no claim is checked.
  std::optional<puzzle::Solution> after;
  std::optional<puzzle::Goal> suggest;
  /// Optional. Gives the lines to print under a stage's result, on any thread.
  std::function<std::string(const Stage&, const StageAnswer&)> details;
};

struct WrittenFile {
  std::string path;
  std::size_t stages_changed = 0;
};

/// A file that cannot be written is an `invalid` result of its own.
std::vector<WrittenFile> solve_files(const SolveRequest& request, Report& report);

}  // namespace dropforge::pack
