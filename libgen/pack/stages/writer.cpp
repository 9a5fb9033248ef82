#include "libgen/pack/stages/writer.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "libgen/core/text.hpp"
#include "libgen/json/records.hpp"

namespace dropforge::pack {
namespace {

/// Pairs of a name and a value as JSON.
using Members = std::vector<std::pair<std::string_view, std::string>>;

Members members_of(const columns::DropRules& rules) {
  Members members;
  for_each_field(
      rules, [&](const char* name, const auto& rule, auto...) { members.emplace_back(name, json_of(rule)); });
  return members;
}

Members unusual_rules(const columns::DropRules& rules) {
  static const Members usual = members_of({});
  Members members = members_of(rules);
  std::erase_if(members, [](const auto& member) { return std::ranges::count(usual, member) > 0; });
  return members;
}

void write_size(JsonWriter& out, const columns::DropConfig& config) {
  out.field("cols", config.cols).field("rows", config.rows).field("colours", config.colours);
}

}  // namespace

void write_stage(JsonWriter& out, const columns::DropPuzzle& stage) {
  write_members<columns::DropStage>(out, stage);
  out.field("par", stage.par).key("solution").raw(solution_json(stage.solution));
}

void write_pack_setting(JsonWriter& out, const columns::DropConfig& config) {
  write_size(out, config);
  if (const Members rules = unusual_rules(config.rules); !rules.empty()) {
    out.key("rules").begin_object();
    for (const auto& [name, value] : rules) out.key(name).raw(value);
    out.end_object();
  }
  columns::Legend own = config.legend;
  std::erase_if(own, [](const auto& entry) {
    const auto usual = columns::drop_legend().find(entry.first);
    return usual != columns::drop_legend().end() && *usual == entry;
  });
  if (!own.empty()) write_value(out.key("legend"), own);
}

void write_setting_used(JsonWriter& out, const columns::DropConfig& config) {
  write_size(out, config);
  write_value(out.key("rules"), config.rules);
}

std::string setting_text(const columns::DropConfig& config) {
  std::string text = fmt::format("{} x {}, {}", config.cols, config.rows, counted(config.colours, "colour"));
  if (config.rules == columns::DropRules{}) return text + ", default rules";
  for (const auto& [name, value] : unusual_rules(config.rules)) text += fmt::format(", {} {}", name, value);
  return text;
}

std::string move_json(const puzzle::Move& move) {
  return fmt::format("[[{}],{}]", fmt::join(move.grabs, ","), json_of(move.throw_col));
}

std::string solution_json(const puzzle::Solution& solution) {
  JsonWriter out;
  out.begin_array();
  for (const puzzle::Move& move : solution) out.raw(move_json(move));
  return out.end_array().take();
}

}  // namespace dropforge::pack
