// The flags that several programs share.
#pragma once

#include "apps/common/command.hpp"
#include "libgen/pack/check_options.hpp"
#include "libgen/pack/generate/generate.hpp"

namespace dropforge::app {

/// --seeds, --shard and -o. `seeds_use` says whether --seeds must be given; if it is not, `options.seeds` is
/// empty.
void add_generator_flags(Command& command, pack::RunOptions& options,
                         Command::Use seeds_use = Command::Use::required);

/// Generates the pack, prints the summary, and gives the exit status.
ExitStatus run_generator(const Command& command, const pack::Recipe& recipe, pack::RunOptions options);

/// --readings.
void add_readings_flag(Command& command, std::string& file);

/// --time-limit and --memory.
void add_limit_flags(Command& command, pack::CheckOptions& options);

}  // namespace dropforge::app
