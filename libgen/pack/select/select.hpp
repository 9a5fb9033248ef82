// level-pack select: a campaign of rising difficulty from any files of one game.
//
// Every level is rated, by the metrics that it records or else by measuring them, and only its rating is
// kept. The levels that are picked are then verified as they will be written. One that does not pass is left
// out, and the pick is made again, so the campaign rests on nothing that its inputs merely claim.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "libgen/io/exit_status.hpp"
#include "libgen/pack/check_options.hpp"
#include "libgen/pack/format.hpp"
#include "libgen/pack/select/filter.hpp"
#include "libgen/pack/stage_setting.hpp"

namespace dropforge::pack {

struct SelectRequest {
  std::vector<std::string> paths;
  std::size_t count = 0;
  std::vector<Condition> conditions;  ///< A level must meet them all.
  std::string output;
  CheckOptions options;
  SettingFlags setting;
  bool quiet = false;
};

struct SelectOutcome {
  std::string summary;
  std::vector<std::string> left_out;  ///< A line for each level that was found wrong or undecided.
  ExitStatus status = ExitStatus::proved;
};

/// Throws, with nothing written, for bad input or too few levels.
SelectOutcome select_campaign(const SelectRequest& request);

}  // namespace dropforge::pack
