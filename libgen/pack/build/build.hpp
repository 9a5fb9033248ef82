// level-pack build: one certified pack from one recipe.
#pragma once

#include <string>
#include <vector>

#include "libgen/io/exit_status.hpp"
#include "libgen/pack/check_options.hpp"

namespace dropforge::pack {

struct BuildRequest {
  std::string recipe;
  std::string output;
  std::vector<std::string> drops;  ///< Comma lists of fields.
  std::string readings_file;
  CheckOptions options;
  bool quiet = false;
};

struct BuildOutcome {
  std::string message;
  /// Unless it is `proved`, a pinned level is broken or undecided, and nothing was written.
  ExitStatus status = ExitStatus::proved;
};

/// Throws, with nothing written, for a bad recipe or a target that is out of reach.
BuildOutcome build_campaign(const BuildRequest& request);

}  // namespace dropforge::pack
