#include "libgen/pack/solve/infer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "libgen/core/text.hpp"
#include "libgen/pack/stages/other_readings.hpp"

namespace dropforge::pack {
namespace {

void gather(const LevelFile& file, const StageSetting& setting, std::vector<puzzle::Evidence>& evidence) {
  std::string place;
  try {
    const StageReader reader(file, setting);
    for (std::size_t i = 0; i < file.size(); ++i) {
      place = fmt::format(":{}", file.line(i));
      const Level level = file.level(i);
      if (level.kind == LevelKind::drop_config && !StageReader::holds_stage(level)) continue;
      const Stage stage = reader.read(level);
      // What one play of any other stage shows proves nothing.
      if (!has_random_colour(stage.puzzle.board) && !stage.config->has_natural_rows())
        evidence.push_back(evidence_of(stage));
    }
  } catch (const Error& error) {
    throw Error("{}{}: {}", file.name(), place, error.what());
  }
}

using OpenReadings = std::vector<std::pair<std::string_view, std::vector<std::string_view>>>;

/// Each reading that more than one value fits, with those values.
OpenReadings left_open(const puzzle::Inference& inference, std::span<const puzzle::Evidence> evidence) {
  OpenReadings open;
  for (std::size_t i = 0; i < puzzle::kReadingCount; ++i) {
    const puzzle::Reading& reading = puzzle::all_readings()[i];
    std::vector<std::string_view> values;
    for (std::size_t value = 0; value < reading.values; ++value) {
      if (((inference.possible[i] >> value) & 1U) != 0) values.push_back(reading.value_names.at(value));
    }
    const bool is_stated =
        std::ranges::all_of(evidence, [&](const auto& stage) { return ((stage.fixed >> i) & 1U) != 0; });
    if (values.size() > 1 && !is_stated) open.emplace_back(reading.name, std::move(values));
  }
  return open;
}

std::string conclusion_text(const puzzle::Inference& inference, const OpenReadings& open,
                            const Readings& readings, const std::string& output) {
  const std::string changes = readings == Readings{} ? "the defaults" : readings_text(readings);
  std::string text =
      inference.wrong > 0       ? fmt::format("No readings explain every stage. The nearest leave {} wrong",
                                              counted(inference.wrong, "stage"))
      : inference.undecided > 0 ? fmt::format("No stage is wrong, but a limit left {} undecided",
                                              counted(inference.undecided, "stage"))
                                : "Every stage holds";
  text += fmt::format(". Wrote {}: {}\n", printable(output), changes);
  if (inference.wrong > 0) return text;
  text += open.empty() ? "The stages leave no reading open.\n" : "The stages leave these open:\n";
  for (const auto& [name, values] : open)
    text += fmt::format("  {:<13}{}\n", name, fmt::join(values, " or "));
  return text;
}

}  // namespace

void infer_readings(std::vector<InputPath>& inputs, const CheckOptions& options, const std::string& output,
                    StageSetting& setting, Report& report) {
  Output out(output);
  std::vector<puzzle::Evidence> evidence;
  for (InputPath& input : inputs) {
    const LevelFile file = LevelFile::open(input.path, options.memory_bytes);
    file.require_levels();
    gather(file, setting, evidence);
    if (!is_regular_file(input.path) || module_named_by(input.path)) input.opened = file;
  }
  if (evidence.empty()) throw Error("there is no stage with a fixed board to infer readings from");

  const puzzle::Inference inference =
      puzzle::infer_readings(evidence, {options.seconds, options.memory_bytes});
  // What the user has given stays, since the new file takes the place of theirs.
  const JsonDocument found(setting.readings().json_with({inference.readings}));
  StatedReadings all = setting.readings();
  all.add(found.root(), "the inferred readings");
  setting.set_readings(all);
  out.write(found.compact_text() + '\n');
  out.commit();

  const OpenReadings open = left_open(inference, evidence);
  JsonWriter json;
  json.key("inference")
      .begin_object()
      .field("wrong", inference.wrong)
      .field("undecided", inference.undecided);
  json.key("readings").raw(found.compact_text()).key("open").begin_object();
  for (const auto& [name, values] : open) json.key(name).array(values);
  report.conclude(conclusion_text(inference, open, all.values(), output),
                  json.end_object().end_object().take());
}

}  // namespace dropforge::pack
