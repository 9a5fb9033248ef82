#include "apps/common/stage_flags.hpp"

#include "apps/common/field_flags.hpp"
#include "apps/common/flags.hpp"
#include "libgen/columns/records/config_fields.hpp"

namespace dropforge::app {

void add_stage_flags(Command& command, pack::SettingFlags& flags) {
  add_readings_flag(command, flags.readings_file);
  command.group("Size and rules of stages (one that contradicts the file is an error)");
  const AddFlag add{command};
  add(columns::kColsField, flags.cols);
  add(columns::kRowsField, flags.rows);
  add(columns::kColoursField, flags.colours);
  command.option("--config", "FILE", flags.config_file,
                 "A DropConfig, or JSON with any of cols, rows, colours, rules, legend and readings");
}

}  // namespace dropforge::app
