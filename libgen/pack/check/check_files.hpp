// Runs a check over every level of some files, in parallel, and reports the results in input order.
//
// Files are opened in groups and a group's levels form one batch, so that one huge pack and a thousand small
// files both keep every thread busy. A file or level that cannot be read gives an `invalid` result and stops
// nothing.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "libgen/core/seeds.hpp"
#include "libgen/pack/check/report.hpp"
#include "libgen/pack/check_options.hpp"
#include "libgen/pack/level_file.hpp"
#include "libgen/pack/result.hpp"

namespace dropforge::pack {

struct InputPath {
  std::string path;
  /// Found in a folder and not named by the user, so it is passed over if it is foreign.
  bool found = false;
  /// For a stream that has been read already.
  std::optional<LevelFile> opened = {};
};

/// Checks one level, on any thread. It may throw an Error.
using LevelCheck = std::function<void(const Level&, const CheckOptions&, Result&)>;

struct CheckPlan {
  /// `memory_bytes` is for the whole process here; each check gets its share.
  CheckOptions options;
  /// Called once for each file, on any thread, to read what its levels share. It may throw an Error, or add
  /// problems to the file's own result, which is reported only if it has some. The file outlives the check.
  std::function<LevelCheck(const LevelFile&, Result& file_result)> prepare;
  /// Optional. Sees each result before the report does, in order, on one thread at a time.
  std::function<void(Result&)> review;
  /// Takes every Nth result, counted over all the files.
  Shard shard;
};

void check_files(const std::vector<InputPath>& inputs, const CheckPlan& plan, Report& report);

}  // namespace dropforge::pack
