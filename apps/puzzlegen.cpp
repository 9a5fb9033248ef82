// puzzlegen: generates grab-throw stages of an exact par over a range of seeds.
#include <cstdio>
#include <map>
#include <string>

#include "apps/common/flags.hpp"
#include "apps/common/stage_flags.hpp"
#include "libgen/pack/stages/recipe.hpp"

namespace {

using namespace dropforge;

constexpr const char* kExamples = R"(Examples:
  puzzlegen --seeds 0..999
  puzzlegen --seeds 0..999 --par 5 --pieces 24 --colours 5 -o par5.json
  puzzlegen --seeds 0..99 --par 4 --with ice,bomb --unique -o frozen.json
  puzzlegen --seeds 0..99 --par 3 --min-chain 4 --cols 7 --rows 12 -o chains.json

With --colours, every stage has all of them if its pieces make a line of each. Without it,
a stage has about one colour more than its par, drawn from five.)";

std::vector<columns::DropKind> parse_kinds(std::string_view text) {
  std::vector<columns::DropKind> kinds;
  for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    end = text.find(',', start);
    const std::size_t kind =
        app::parse_choice(text.substr(start, end - start), std::span(columns::kDropKinds).subspan(1));
    kinds.push_back(static_cast<columns::DropKind>(kind + 1));
  }
  return kinds;
}

void add_request_flags(app::Command& command, puzzle::StageOptions& options) {
  command.group("Stage");
  command.option("--par", options.par, 1, puzzle::kMaxPar,
                 fmt::format("The fewest throws that clear it; {} by default", puzzle::kDefaultPar));
  command.option("--pieces", options.pieces, 1, puzzle::kMaxPieces,
                 "Pieces of all kinds; by default, about four a throw");
  command.option(
      "--with", "KIND,...",
      [&](const std::string& text) {
        for (const columns::DropKind kind : parse_kinds(text)) options.with.push_back(kind);
      },
      "Kinds that must matter: special, rainbow, ice, colour-ice, bubble, arrow, bomb",
      app::Command::Use::repeatable);
  command.flag("--unique", options.unique, "Only stages with one optimal solution");
  command.option("--min-chain", options.min_chain, 0, puzzle::kMaxChain,
                 "The solution has a chain of this many waves");
  command.option("--effort", options.effort, 1, puzzle::kMaxEffort,
                 "Multiplies the work spent on a seed before it fails");
}

/// Rules from flags, as JSON under their names in a file, so that the setting reads and checks them.
using RuleFlags = std::map<std::string, std::string>;

void add_rule_flags(app::Command& command, RuleFlags& rules) {
  const auto add = [&](const char* flag, const char* rule, const char* values, const char* help,
                       auto to_json) {
    command.option(
        flag, values, [&rules, rule, to_json](const std::string& text) { rules[rule] = to_json(text); },
        help);
  };
  const auto number = [](int low) {
    return [low](const std::string& text) {
      return std::to_string(app::parse_integer(text, low, columns::kMaxRows));
    };
  };
  const auto mode = [](const std::string& text) {
    return fmt::format("\"{}\"", columns::kSpecialModes[app::parse_choice(text, columns::kSpecialModes)]);
  };
  const auto boolean = [](const std::string& text) {
    constexpr std::string_view kWords[] = {"true", "false"};
    return std::string(kWords[app::parse_choice(text, kWords)]);
  };
  add("--match-length", "matchLength", "N", "Pieces in a line; 3 by default",
      number(columns::kMinMatchLength));
  add("--hand-limit", "handLimit", "N", "The most pieces held; 0, the default, for no limit", number(0));
  add("--special-match", "specialMatch", "separate|with-normals", "with-normals by default", mode);
  add("--special-grab", "specialGrab", "separate|with-normals", "with-normals by default", mode);
  add("--bubble-pop-on-grab", "bubblePopOnGrab", "true|false", "false by default", boolean);
  add("--thaw-keeps-kind", "thawKeepsKind", "true|false", "true by default", boolean);
}

pack::StageSetting setting_of(const pack::SettingFlags& flags, const RuleFlags& rules) {
  pack::StageSetting setting = pack::setting_from(flags);
  pack::JsonWriter json;
  json.begin_object().key("rules").begin_object();
  for (const auto& [name, value] : rules) json.key(name).raw(value);
  setting.add(pack::JsonDocument(json.end_object().end_object().take()).root(), "the flags");
  return setting;
}

}  // namespace

int main(int argc, char** argv) {
  app::Command command("puzzlegen", "Generate grab-throw stages, each of a proved par.", kExamples);
  pack::RunOptions run;
  puzzle::StageOptions options;
  pack::SettingFlags setting_flags;
  RuleFlags rule_flags;
  app::add_generator_flags(command, run);
  add_request_flags(command, options);
  app::add_stage_flags(command, setting_flags);
  add_rule_flags(command, rule_flags);

  return command.run(argc, argv, [&] {
    refuse_to_replace_inputs(run.output, {setting_flags.config_file});
    options.colours = setting_flags.colours;
    const pack::Recipe recipe = pack::stage_recipe(options, setting_of(setting_flags, rule_flags).config());
    try {
      return app::run_generator(command, recipe, run);
    } catch (const pack::HopelessRequest& error) {
      std::fputs(fmt::format("{}: {}\n", command.program(), error.what()).c_str(), stderr);
      return ExitStatus::wrong;
    }
  });
}
