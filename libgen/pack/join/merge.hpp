// Joins the shards of one request into the pack that a single run would have written, byte for byte.
//
// The shards' headers are compared first, and then their levels stream through, one shard open at a time.
#pragma once

#include <string>
#include <vector>

#include "libgen/pack/generate/generate.hpp"

namespace dropforge::pack {

struct MergeOutcome {
  Game game = Game::towers;
  RunOutcome run;  ///< As the single run's would be, exit status included.
};

/// Takes shards in any order and formatting. Throws, with nothing written, if one is missing, given twice,
/// from another request, or does not hold the seeds that it should.
MergeOutcome merge_shards(const std::vector<std::string>& paths, const std::string& output_path);

}  // namespace dropforge::pack
