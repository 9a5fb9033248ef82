// Advice for a request that gives no stage. Whether one works does not rise or fall with any option, so each
// piece of advice has been tried.
#pragma once

#include <string>

#include "libgen/puzzle/generate/stage_request.hpp"

namespace dropforge::pack {

/// Such as "--pieces 6 or --pieces 10 would work, and ", or nothing if none was found in a few seconds.
std::string nearby_requests_that_work(const puzzle::StageOptions& options, const columns::DropConfig& config);

}  // namespace dropforge::pack
