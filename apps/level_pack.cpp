#include "apps/common/command.hpp"
#include "libgen/pack/merge.hpp"

using namespace dropforge;

int main(int argc, char** argv) {
  app::Command command("level-pack", "Join the shards of a pack, or pick a campaign from packs.",
                       "Examples:\n"
                       "  level-pack merge shard-*.json -o towers.json\n"
                       "  level-pack select towers.json --count 40 -o campaign.json");

  std::vector<std::string> shards;
  std::string output;
  app::Command& merge =
      command.subcommand("merge", "Join all the shards of one request into the pack that a single run gives.",
                         "Example:\n"
                         "  towergen --seeds 0..10000 --shard 1/2 -o a.json\n"
                         "  towergen --seeds 0..10000 --shard 2/2 -o b.json\n"
                         "  level-pack merge a.json b.json -o towers.json",
                         [&] {
                           const pack::MergeOutcome outcome = pack::merge_shards(shards, output);
                           pack::print_outcome(command.program(), outcome.game, outcome.run, command.quiet());
                           return outcome.run.status;
                         });
  merge.positional("FILE", shards, "The shards, in any order");
  merge.option("-o,--output", "FILE", output, "The pack to write, or - for standard output",
               app::Command::Use::required);

  return command.run(argc, argv);
}
