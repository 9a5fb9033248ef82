// The flags that give the size and rules of stages whose file does not.
#pragma once

#include "apps/common/command.hpp"
#include "libgen/pack/stage_setting.hpp"

namespace dropforge::app {

/// --readings, --cols, --rows, --colours, --config, --rules and a flag for each rule that bears on par.
/// pack::setting_from() turns them into a setting.
void add_stage_flags(Command& command, pack::SettingFlags& flags);

}  // namespace dropforge::app
