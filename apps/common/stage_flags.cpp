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
  command.choice("--rules", flags.series, columns::kDropRuleSets,
                 "The size and rules of a Magical Drop game; the other flags override it");
  for_each_field(add, flags.rules);
  command.once_parsed([&command, &flags] {
    const auto note = [&](const Field& field, auto /*rule*/) {
      if (command.was_given(flag_name(field.name))) flags.rules_given.insert(field.name);
    };
    for_each_field(note, flags.rules);
  });
}

}  // namespace dropforge::app
