// level-pack mend: applies changes of physics or rules to a file of any shape, and makes its claims true
// again.
//
// Levels are mended in parallel and stream out in order, each with the text between it and the one before, so
// memory does not grow with the file. The text is edited, and never printed anew (json/object_text.hpp).
#pragma once

#include <string>
#include <vector>

#include "libgen/io/exit_status.hpp"
#include "libgen/pack/check_options.hpp"
#include "libgen/pack/stage_setting.hpp"

namespace dropforge::pack {

struct MendRequest {
  std::string input;
  std::vector<std::string> assignments;  ///< NAME=VALUE.
  std::vector<std::string> drops;        ///< Comma lists of fields.
  bool regenerates = false;
  std::string output;  ///< Empty to write no file.
  bool writes_back = false;
  bool json = false;
  bool quiet = false;
  CheckOptions options;
  SettingFlags setting;  ///< As it was before the changes.
};

/// Prints the report. Throws, with nothing written, for bad input.
ExitStatus mend_file(const MendRequest& request);

}  // namespace dropforge::pack
