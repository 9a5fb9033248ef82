// puzzlegen: generates grab-throw stages of an exact par over a range of seeds.
#include <cstdio>
#include <string>

#include "apps/common/field_flags.hpp"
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
  puzzlegen --seeds 0..99 --par 2..5 -o mixed.json
  puzzlegen --seeds 0..9 --teach flood -o lessons.json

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

void add_request_flags(app::Command& command, puzzle::StageOptions& options, int& more_pars) {
  command.group("Stage");
  const auto parse_pars = [&](std::string_view text) {
    const std::size_t dots = text.find("..");
    const auto low = app::parse_integer(text.substr(0, dots), 1, puzzle::kMaxPar);
    options.par = static_cast<int>(low);
    if (dots != std::string_view::npos)
      more_pars = static_cast<int>(app::parse_integer(text.substr(dots + 2), low, puzzle::kMaxPar) - low);
  };
  command.option("--par", "N|LOW..HIGH", parse_pars,
                 "The fewest throws that clear it, or a range that the seeds take in turn; 4 by default, and "
                 "2 for a lesson [1 to 30]");
  for_each_field(app::AddFlag{command}, options);
  command.option(
      "--with", "KIND,...",
      [&](const std::string& text) {
        for (const columns::DropKind kind : parse_kinds(text)) options.with.push_back(kind);
      },
      "Kinds that must matter: special, rainbow, ice, colour-ice, bubble, arrow, bomb",
      app::Command::Use::repeatable);
  command.flag("--unique", options.unique, "Only stages with one optimal solution");
}

}  // namespace

int main(int argc, char** argv) {
  app::Command command("puzzlegen", "Generate grab-throw stages, each of a proved par.", kExamples);
  pack::RunOptions run;
  puzzle::StageOptions options;
  pack::SettingFlags setting_flags;
  app::add_generator_flags(command, run);
  int more_pars = 0;
  add_request_flags(command, options, more_pars);
  std::optional<double> seconds;
  command.option(
      "--time-limit", "SECONDS",
      [&](const std::string& text) { seconds = app::parse_number(text, 0, pack::kMostSeconds); },
      "For each seed; none by default. A seed that meets it is listed as failed");
  app::add_stage_flags(command, setting_flags);

  return command.run(argc, argv, [&] {
    refuse_to_replace_inputs(run.output, {setting_flags.config_file, setting_flags.readings_file});
    options.colours = setting_flags.colours;
    const pack::Recipe recipe =
        pack::stage_recipe(options, pack::setting_from(setting_flags).config(), seconds, more_pars);
    try {
      return app::run_generator(command, recipe, run);
    } catch (const pack::HopelessRequest& error) {
      std::fputs(fmt::format("{}: {}\n", command.program(), error.what()).c_str(), stderr);
      return ExitStatus::wrong;
    }
  });
}
