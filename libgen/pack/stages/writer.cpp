#include "libgen/pack/stages/writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "libgen/columns/records/config_fields.hpp"
#include "libgen/core/text.hpp"
#include "libgen/json/records.hpp"

namespace dropforge::pack {
namespace {

/// Pairs of a name and a value as JSON.
using Members = std::vector<std::pair<std::string_view, std::string>>;

Members unusual_rules(const columns::DropRules& rules) {
  static constexpr columns::DropRules kUsual;
  Members members;
  const auto add = [&](const Field& field, const auto& rule, const auto& usual) {
    if (rule != usual) members.emplace_back(field.name, json_of(rule));
  };
  for_each_field(add, rules, kUsual);
  return members;
}

void write_size(JsonWriter& out, const columns::DropConfig& config) {
  out.field("cols", config.cols).field("rows", config.rows).field("colours", config.colours);
}

}  // namespace

void write_stage(JsonWriter& out, const columns::DropPuzzle& stage) {
  for_each_field(WriteMember{out}, static_cast<const columns::DropStage&>(stage));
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
