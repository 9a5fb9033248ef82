// Checks one tower of a file, trusting nothing in it. docs/towers.md lists the checks and their codes.
#pragma once

#include "libgen/pack/check_options.hpp"
#include "libgen/pack/level_file.hpp"
#include "libgen/pack/result.hpp"
#include "libgen/pack/tower_read.hpp"

namespace dropforge::pack {

/// Throws an Error if the level cannot be read.
void verify_tower(const Level& level, const Origin& origin, const CheckOptions& options, Result& result,
                  const StatedReadings& given = {});

/// The same for a tower that has been read. Gives the play to show for it: the recorded one, even if that
/// loses, or else the win that was found, or else nothing.
tower::Replay verify_tower(const TowerRecord& record, const Origin& origin, const CheckOptions& options,
                           Result& result);

}  // namespace dropforge::pack
