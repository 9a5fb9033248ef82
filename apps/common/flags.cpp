#include "apps/common/flags.hpp"

namespace dropforge::app {

void add_generator_flags(Command& command, pack::RunOptions& options, Command::Use seeds_use) {
  command.option(
      "--seeds", "SEEDS", [&](const std::string& text) { options.seeds = Seeds::parse(text); },
      "7, 0..10000 (both ends included), or a comma list of those", seeds_use);
  command.option(
      "--shard", "K/N", [&](const std::string& text) { options.shard = Shard::parse(text); },
      "Make only the K-th of N parts, for level-pack merge to join");
  command.option("-o,--output", "FILE", options.output,
                 "The pack to write, or - for standard output; by default, named after the request");
}

ExitStatus run_generator(const Command& command, const pack::Recipe& recipe, pack::RunOptions options) {
  options.quiet = command.quiet();
  const pack::RunOutcome outcome = pack::generate_pack(recipe, options);
  pack::print_outcome(command.program(), recipe.game, outcome, options.quiet);
  return outcome.status;
}

void add_readings_flag(Command& command, std::string& file) {
  command.option("--readings", "FILE", file,
                 "How your engine reads the open rules, as check-in-engine.mjs --calibrate writes it");
}

void add_limit_flags(Command& command, pack::CheckOptions& options) {
  command.option(
      "--time-limit", "SECONDS",
      [&](const std::string& text) { options.seconds = parse_number(text, 0, pack::kMostSeconds); },
      "For each level; 60 by default");
  command.option(
      "--memory", "MB",
      [&](const std::string& text) { options.set_megabytes(parse_integer(text, 1, pack::kMostMegabytes)); },
      "For the whole process; 1024 by default");
}

}  // namespace dropforge::app
