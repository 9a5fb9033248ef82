// Reads the packs of known answers in tests/data/puzzles, without the readers that are themselves under test.
#pragma once

#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "libgen/columns/legend.hpp"
#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::puzzle::testing {

struct KnownStage {
  std::string name;
  Puzzle puzzle;
  std::optional<int> par;
};

inline nlohmann::json read_data(const std::string& name) {
  return nlohmann::json::parse(std::ifstream(DROPFORGE_SOURCE_DIR "/tests/data/puzzles/" + name + ".json"));
}

inline columns::DropRules rules_in(const nlohmann::json& holder) {
  const nlohmann::json given = holder.value("rules", nlohmann::json::object());
  const auto mode = [&](const char* key) {
    return given.value(key, "") == "separate" ? columns::SpecialMode::separate
                                              : columns::SpecialMode::with_normals;
  };
  return {.match_length = given.value("matchLength", 3),
          .special_match = mode("specialMatch"),
          .special_grab = mode("specialGrab"),
          .bubble_pop_on_grab = given.value("bubblePopOnGrab", false),
          .thaw_keeps_kind = given.value("thawKeepsKind", true),
          .hand_limit = given.value("handLimit", 0)};
}

inline std::vector<KnownStage> known_stages(const std::string& name) {
  const nlohmann::json pack = read_data(name);
  const columns::BoardFormat format{pack["cols"], pack["rows"], pack["colours"]};
  std::vector<KnownStage> stages;
  for (const nlohmann::json& stage : pack["stages"]) {
    stages.push_back({stage["name"], {parse_board(format, stage["board"]), format.rows, rules_in(pack)}});
    if (stage.contains("par")) stages.back().par = stage["par"].get<int>();
  }
  return stages;
}

}  // namespace dropforge::puzzle::testing
