// Prints scripts/engine/calibration.json, with a case to a line.
#include <fstream>

#include <fmt/format.h>

#include "libgen/columns/legend.hpp"
#include "libgen/pack/stage_setting.hpp"
#include "tests/engine/calibration/answers.hpp"

using namespace dropforge;
using calibration::Json;

int main() {
  Json head;
  pack::for_each_wave_time(
      [&](std::string_view name, double seconds) { head["timing"][std::string(name)] = seconds; },
      columns::kMd3Timing);
  for (std::size_t kind = 1; kind < columns::kDropKinds.size(); ++kind) {
    std::string characters;
    for (const auto& [character, piece] : columns::drop_legend()) {
      if (piece && piece->kind == static_cast<columns::DropKind>(kind)) characters += character;
    }
    head["kinds"][std::string(columns::kDropKinds.at(kind))] = characters;
  }
  fmt::print(
      "// Written from libgen by make-calibration. docs/architecture.md says how to write it again.\n");
  fmt::print("{{\"timing\":{},\"kinds\":{}", head["timing"].dump(), head["kinds"].dump());

  const Json probes = Json::parse(std::ifstream(DROPFORGE_SOURCE_DIR "/scripts/engine/probes.json"));
  const Json games = {{"stages", calibration::stage_calibration(probes)},
                      {"towers", calibration::tower_calibration(probes)}};
  for (const auto& [name, game] : games.items()) {
    fmt::print(",\n\"{}\":{{\"readings\":{},\"fields\":{},\"cases\":[", name, game["readings"].dump(),
               game["fields"].dump());
    const char* separator = "\n";
    for (const Json& played : game["cases"])
      fmt::print("{}{}", std::exchange(separator, ",\n"), played.dump());
    fmt::print("\n]}}");
  }
  fmt::print("}}\n");
}
