// level-pack join: the levels of several files in one pack, in order. It reads each level, and proves
// nothing.
#pragma once

#include <string>
#include <vector>

#include "libgen/pack/stage_setting.hpp"

namespace dropforge::pack {

struct JoinRequest {
  std::vector<std::string> paths;
  std::vector<std::string> drops;  ///< Comma lists of fields.
  std::string output;
  SettingFlags setting;
};

struct JoinOutcome {
  std::string summary;
  std::vector<std::string> warnings;
};

/// Throws, with nothing written, for bad input and for levels whose rules differ.
JoinOutcome join_packs(const JoinRequest& request);

}  // namespace dropforge::pack
