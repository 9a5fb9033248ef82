// level-pack: merges shards, joins packs, builds and picks campaigns, and mends levels.
#include <cstdio>

#include "apps/common/flags.hpp"
#include "apps/common/stage_flags.hpp"
#include "libgen/pack/build/build.hpp"
#include "libgen/pack/join/join.hpp"
#include "libgen/pack/join/merge.hpp"
#include "libgen/pack/mend/mend.hpp"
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

void add_drop_flag(app::Command& command, std::vector<std::string>& drops) {
  command.option(
      "--drop", "FIELD,...", [&](const std::string& text) { drops.push_back(text); },
      "Leave these out of each level, for a slim pack, as in replay,metrics.structure",
      app::Command::Use::repeatable);
}

constexpr const char* kMendExamples = R"(Examples:
  level-pack mend towers.json --set gravity=18 --set ballRadius=0.2      say what that would do
  level-pack mend towers.json --set gravity=18 --regenerate --write      do it, and replace what breaks
  level-pack mend stages.json --set handLimit=3 -o limited.json
  level-pack mend boss.json --write                                      add its replay, metrics and grade

Exit status: 0 every level holds, 1 one is broken, 2 bad input, 3 one is undecided.)";

void add_mend(app::Command& command, pack::MendRequest& request) {
  app::Command& mend = command.subcommand(
      "mend", "Change the physics or rules, and refresh solutions, pars and metrics.", kMendExamples, [&] {
        request.quiet = command.quiet();
        return pack::mend_file(request);
      });
  mend.positional("FILE", request.input, "A pack, or any other file of levels; - is standard input");
  mend.option(
      "--set", "NAME=VALUE", [&](const std::string& text) { request.assignments.push_back(text); },
      "A new value for a physics field, a rule, a reading, cols, rows or colours; may be repeated",
      app::Command::Use::repeatable);
  mend.flag("--regenerate", request.regenerates,
            "Replace each broken generated level with one of the nearest difficulty");
  mend.option("-o,--output", "FILE", request.output,
              "The file to write, or - for standard output; without one, it only reports");
  mend.flag("--write", request.writes_back, "Write back into FILE");
  add_drop_flag(mend, request.drops);
  mend.flag("--json", request.json, "Print each level's change as JSON");
  app::add_limit_flags(mend, request.options);
  app::add_stage_flags(mend, request.setting);
}

void add_join(app::Command& command, pack::JoinRequest& request) {
  const auto run = [&] {
    const pack::JoinOutcome outcome = pack::join_packs(request);
    for (const std::string& line : outcome.warnings)
      fmt::print(stderr, "{}: warning: {}\n", command.program(), line);
    if (!command.quiet()) fmt::print(stderr, "{}: {}\n", command.program(), outcome.summary);
    return ExitStatus::proved;
  };
  app::Command& join =
      command.subcommand("join", "Put packs of the same rules together, in order.",
                         "Examples:\n"
                         "  level-pack join world-1.json world-2.json boss.json -o game.json\n"
                         "  level-pack join game.json --drop replay,metrics.structure -o slim.json",
                         run);
  join.positional("FILE", request.paths, "Packs or levels, all of one game");
  join.option("-o,--output", "FILE", request.output, "The pack to write, or - for standard output",
              app::Command::Use::required);
  add_drop_flag(join, request.drops);
  app::add_stage_flags(join, request.setting);
}

constexpr const char* kBuildExamples = R"(Example:
  level-pack build recipe.json -o campaign.json

  {"format":"drop-campaign","version":1,"seed":1,"worlds":[
  {"name":"Meadow","count":30,"generate":[{"preset":"helix"},{"preset":"smash"}],"winRate":[0.95,0.6],"breatherEvery":5}]}

A world of stages has "par":[2,5] in place of winRate, and may have "teach":"ice".)";

void add_build(app::Command& command, pack::BuildRequest& request) {
  app::Command& build =
      command.subcommand("build", "Generate a whole campaign to a recipe.", kBuildExamples, [&] {
        request.quiet = command.quiet();
        const pack::BuildOutcome outcome = pack::build_campaign(request);
        if (!request.quiet || outcome.status != ExitStatus::proved)
          fmt::print(stderr, "{}: {}\n", command.program(), outcome.message);
        return outcome.status;
      });
  build.positional("RECIPE", request.recipe, "The worlds and their curves");
  build.option("-o,--output", "FILE", request.output, "The pack to write, or - for standard output",
               app::Command::Use::required);
  add_drop_flag(build, request.drops);
  app::add_readings_flag(build, request.readings_file);
  app::add_limit_flags(build, request.options);
}

}  // namespace

int main(int argc, char** argv) {
  app::Command command("level-pack", "Build or pick a campaign, mend levels, join packs, or merge shards.",
                       "Examples:\n"
                       "  level-pack merge shard-*.json -o towers.json\n"
                       "  level-pack select towers.json --count 40 -o campaign.json\n"
                       "  level-pack mend campaign.json --set gravity=18 --write");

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
  pack::JoinRequest joining;
  add_join(command, joining);
  pack::MendRequest mending;
  add_mend(command, mending);
  pack::BuildRequest building;
  add_build(command, building);

  return command.run(argc, argv);
}
