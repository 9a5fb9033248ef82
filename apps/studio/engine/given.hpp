// The setting that level-studio's flags state, as JSON, so that it can travel in the page with the file.
#pragma once

#include <string>

#include "libgen/pack/stage_setting.hpp"

namespace dropforge::studio {

std::string given_json(const pack::SettingFlags& flags);
/// Null states nothing.
pack::StageSetting read_given(const pack::Json& given);

}  // namespace dropforge::studio
