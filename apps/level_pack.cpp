// level-pack: joins shards, and picks campaigns.
#include <cstdio>

#include "apps/common/flags.hpp"
#include "apps/common/stage_flags.hpp"
#include "libgen/pack/generate/merge.hpp"
#include "libgen/pack/select/select.hpp"

using namespace dropforge;

namespace {

constexpr const char* kSelectExamples = R"(Examples:
  level-pack select par3.json par4.json par5.json --count 50 -o campaign.json
  level-pack select stages.json --count 20 --where kinds=ice --where 'longestChain>=3' -o icy.json
  level-pack select easy.json hard.json --count 40 --where winRate=0.1..0.95 -o towers.json

Stages rise by metrics.difficulty, and towers by falling metrics.winRate. A level that lacks its
measure is measured first. Every level that is written has been verified.)";

void add_select(app::Command& command, pack::SelectRequest& request) {
  using Use = app::Command::Use;
  const auto run = [&] {
    request.quiet = command.quiet();
    const pack::SelectOutcome outcome = pack::select_campaign(request);
    std::string text;
    for (const std::string& line : outcome.left_out) text += fmt::format("{}: {}\n", command.program(), line);
    if (!request.quiet || !text.empty()) text += fmt::format("{}: {}\n", command.program(), outcome.summary);
    std::fputs(text.c_str(), stderr);
    return outcome.status;
  };
  app::Command& select = command.subcommand(
      "select", "Pick a varied campaign of rising difficulty, with no duplicates.", kSelectExamples, run);
  select.positional("FILE", request.paths, "Packs or levels, all of one game");
  select.option(
      "--count", "N",
      [&](const std::string& text) { request.count = app::parse_integer(text, 1, UINT32_MAX); },
      "The levels to pick", Use::required);
  select.option("-o,--output", "FILE", request.output, "The pack to write, or - for standard output",
                Use::required);
  select.option(
      "--where", "CONDITION", [&](const std::string& text) { request.conditions.emplace_back(text); },
      "Only levels whose metric meets it: NAME=VALUE, NAME=LOW..HIGH, or with != < <= > >=", Use::repeatable);
  app::add_limit_flags(select, request.options);
  app::add_stage_flags(select, request.setting);
}

}  // namespace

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

  pack::SelectRequest selection;
  add_select(command, selection);

  return command.run(argc, argv);
}
