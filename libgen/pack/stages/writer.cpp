#include "libgen/pack/stages/writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "libgen/columns/records/config_fields.hpp"
#include "libgen/core/text.hpp"
#include "libgen/json/records.hpp"
#include "libgen/pack/stage_setting.hpp"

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

/// Those that bear on par and are not MD3_TIMING's.
Members unusual_times(const columns::DropConfig& config) {
  Members members;
  const auto add = [&](std::string_view name, double seconds, double usual) {
    if (seconds != usual && config.readings.waves_overlap()) members.emplace_back(name, json_of(seconds));
  };
  for_each_wave_time(add, config.timing, columns::kMd3Timing);
  return members;
}

void write_any(JsonWriter& out, std::string_view key, const Members& members) {
  if (members.empty()) return;
  out.key(key).begin_object();
  for (const auto& [name, value] : members) out.key(name).raw(value);
  out.end_object();
}

void write_readings_and_times(JsonWriter& out, const columns::DropConfig& config) {
  write_readings(out, {config.readings});
  write_any(out, "timing", unusual_times(config));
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
  write_any(out, "rules", unusual_rules(config.rules));
  write_readings_and_times(out, config);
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
  write_readings_and_times(out, config);
}

std::string setting_text(const columns::DropConfig& config) {
  std::string text = fmt::format("{} x {}, {}", config.cols, config.rows, counted(config.colours, "colour"));
  if (config.rules == columns::DropRules{}) text += ", default rules";
  for (const auto& [name, value] : unusual_rules(config.rules)) text += fmt::format(", {} {}", name, value);
  if (config.readings != columns::DropReadings{}) text += "; under " + readings_text({config.readings});
  for (const auto& [name, value] : unusual_times(config)) text += fmt::format(", timing.{} {}", name, value);
  return text;
}

bool has_same_pars(const columns::DropConfig& a, const columns::DropConfig& b) {
  return a.cols == b.cols && a.rows == b.rows && a.rules == b.rules && a.readings == b.readings &&
         unusual_times(a) == unusual_times(b);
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
