#include "apps/studio/engine/given.hpp"

#include "libgen/columns/records/config_fields.hpp"
#include "libgen/json/records.hpp"

namespace dropforge::studio {

using namespace pack;

std::string given_json(const SettingFlags& flags) {
  const StageSetting setting = setting_from(flags);
  const columns::DropConfig& config = setting.config();
  JsonWriter out;
  const auto write_stated = [&](std::string_view group) {
    return [&, group](const Field& field, const auto& value) {
      if (setting.states(fmt::format("{}{}", group, field.name))) WriteMember{out}(field, value);
    };
  };
  out.begin_object();
  if (!flags.config_file.empty()) out.key("config").raw(JsonDocument::load(flags.config_file).compact_text());
  out.key("flags").begin_object();
  write_stated("")(columns::kColsField, config.cols);
  write_stated("")(columns::kRowsField, config.rows);
  write_stated("")(columns::kColoursField, config.colours);
  out.key("rules").begin_object();
  for_each_field(write_stated("rules."), config.rules);
  out.end_object().key("readings").raw(setting.readings().json_with({}));
  return out.end_object().end_object().take();
}

StageSetting read_given(const Json& given) {
  StageSetting setting;
  if (const auto config = given.peek("config")) setting.add_config(*config);
  if (const auto flags = given.peek("flags")) setting.add(*flags, "the flags of level-studio");
  return setting;
}

}  // namespace dropforge::studio
