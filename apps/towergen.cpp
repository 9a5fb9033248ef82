// towergen: generates and certifies drop towers over a range of seeds.
#include <string>

#include "apps/common/field_flags.hpp"
#include "apps/common/flags.hpp"
#include "libgen/pack/tower_read.hpp"
#include "libgen/pack/towers/recipe.hpp"

namespace {

using namespace dropforge;

constexpr const char* kExamples = R"(Examples:
  towergen --seeds 0..10000
  towergen --seeds 0..999 --preset smash --difficulty hard -o smash.json
  towergen --seeds 0..999 --floors 30 --gap-width 4 --gravity 18 -o steep.json
  towergen --seeds 0..9999 --win-rate 0.4..0.6 -o fair.json
  towergen --parameters level.json -o -        the same level again

Defaults that list four values are for easy, medium, hard and very-hard.)";

pack::WinRateBand parse_band(std::string_view text) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) throw Error("must be LOW..HIGH, such as 0.4..0.6");
  const double low = app::parse_number(text.substr(0, dots), 0, 1);
  const double high = app::parse_number(text.substr(dots + 2), 0, 1);
  if (low > high) throw Error("{} is above {}; write the lower end first", low, high);
  return {low, high};
}

/// The file has TowerOptions, or a level or a pack of one level with its `parameters` and any `readings`.
tower::TowerOptions load_parameters(const std::string& file, pack::StatedReadings& readings) {
  const auto document = pack::JsonDocument::load(file);
  pack::Json json = document.root();
  readings.add_from(json, file);
  if (const auto levels = json.peek("levels")) json = *levels->array(1, 1).begin();
  readings.add_from(json, file);
  return pack::read_tower_options(json.peek("parameters").value_or(json), pack::OtherKeys::refused);
}

}  // namespace

int main(int argc, char** argv) {
  app::Command command("towergen", "Generate drop towers, each certified by a winning replay.", kExamples);
  pack::RunOptions run;
  pack::TowerRequest request;
  tower::TowerOptions flags;
  std::string parameters_file;
  std::string readings_file;
  app::add_generator_flags(command, run, app::Command::Use::optional);
  command.choice("--solution", request.solution, pack::kSolutionForms,
                 "Write the solution in runs (the default), as the API's steps, or not at all");
  command.flag("--grade", request.grade,
               "Measure bestTime, a simulated player's winRate and the narrowest window");
  command.option(
      "--win-rate", "LOW..HIGH", [&](const std::string& text) { request.win_rate = parse_band(text); },
      "Grade, and keep only towers with a winRate in this band, within 0..1");
  app::add_readings_flag(command, readings_file);
  command.group("Tower");
  command.option("--parameters", "FILE", parameters_file,
                 "Options as JSON, or a level that has them; flags and --seeds override it");
  for_each_field(app::AddFlag{command}, flags);

  return command.run(argc, argv, [&] {
    refuse_to_replace_inputs(run.output, {parameters_file, readings_file});
    auto readings = pack::StatedReadings::load(readings_file);
    if (!parameters_file.empty()) request.options = load_parameters(parameters_file, readings);
    request.readings = readings.values().tower;
    for_each_field(tower::Overlay{}, request.options, flags);
    if (run.seeds.size() == 0) {
      if (parameters_file.empty()) throw Error("--seeds is required, such as --seeds 0..10000");
      run.seeds = Seeds::parse(std::to_string(tower::resolve(request.options).seed));
    }
    return app::run_generator(command, pack::tower_recipe(request), run);
  });
}
