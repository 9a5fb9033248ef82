// level-verify: each game's check of one level, and what is checked of a pack as a whole.
#pragma once

#include <string>
#include <vector>

#include "libgen/pack/check/check_files.hpp"
#include "libgen/pack/stage_setting.hpp"

namespace dropforge::pack {

/// The check for the levels of `file`, of either game. `setting` is what the user says of them. Throws
/// if what they share is invalid.
LevelCheck verifier_for(const LevelFile& file, const StageSetting& setting = {});

struct VerifyRequest {
  std::vector<std::string> paths;  ///< Files and folders.
  CheckOptions options;
  SettingFlags setting;
  std::vector<std::string> skip;  ///< Names and seeds.
  /// Accept a pack that lists failed seeds, or is one shard of several.
  bool partial = false;
  Shard shard;
};

/// Adds every result to the report. Gives the names in `skip` that no level has, unless this is one shard.
std::vector<std::string> verify(const VerifyRequest& request, Report& report);

/// The same for inputs that have been found, in a setting that has been read. The request's own are not used.
std::vector<std::string> verify(const std::vector<InputPath>& inputs, const StageSetting& setting,
                                const VerifyRequest& request, Report& report);

/// Fails a pack that is one shard of several, or that lists failed seeds.
void require_complete(const Origin& origin, Result& result);

}  // namespace dropforge::pack
