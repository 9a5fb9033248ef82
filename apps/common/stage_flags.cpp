#include "apps/common/stage_flags.hpp"

namespace dropforge::app {

void add_stage_flags(Command& command, pack::SettingFlags& flags) {
  command.group("Size and rules of stages (one that contradicts the file is an error)");
  command.option("--cols", flags.cols, 1, columns::kMaxCols, "Columns; 8 by default");
  command.option("--rows", flags.rows, 1, columns::kMaxRows, "Rows; 10 by default");
  command.option("--colours", flags.colours, 1, columns::kMaxColours, "Colours in play; 5 by default");
  command.option("--config", "FILE", flags.config_file,
                 "A DropConfig, or JSON with any of cols, rows, colours, rules and legend");
}

}  // namespace dropforge::app
