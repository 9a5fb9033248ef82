#include "libgen/pack/drop_config.hpp"

#include "libgen/columns/records/config_fields.hpp"
#include "libgen/columns/validation.hpp"
#include "libgen/json/records.hpp"

namespace dropforge::pack {

columns::DropConfig read_drop_config(const Json& json) {
  columns::DropConfig config;
  read_record(json, config);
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

std::string drop_config_json(const columns::DropConfig& config) { return json_of(config); }

}  // namespace dropforge::pack
