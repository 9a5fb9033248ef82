#include "libgen/pack/drop_config.hpp"

#include "libgen/columns/records/config_fields.hpp"
#include "libgen/columns/validation.hpp"
#include "libgen/json/records.hpp"
#include "libgen/pack/readings.hpp"

namespace dropforge::pack {

columns::DropConfig read_drop_config(const Json& json) {
  columns::DropConfig config;
  read_record(json, config);
  StatedReadings readings;
  readings.add_from(json, "the config");
  config.readings = readings.values().puzzle;
  columns::validate_drop_config(config);
  return config;
}

columns::DropConfig read_drop_settings(const Json& json) {
  columns::DropConfig config;
  read_record(json, config, {}, "stages");
  if (const auto stages = json.peek("stages"); stages && !stages->is_null())
    config.stages.resize(stages->array().size());
  columns::validate_settings(config);
  return config;
}

std::string drop_config_json(const columns::DropConfig& config) {
  JsonWriter out;
  for_each_field(WriteMember{out.begin_object()}, config);
  write_readings(out, {config.readings});
  return out.end_object().take();
}

}  // namespace dropforge::pack
