// A whole DropConfig as JSON, as a game would JSON.stringify it.
#pragma once

#include <string>

#include "libgen/columns/config.hpp"
#include "libgen/json/json.hpp"

namespace dropforge::pack {

/// Throws unless the config is valid. `legend`, `board`, `stages` and any of the rules may be absent.
columns::DropConfig read_drop_config(const Json& json);

/// The same, but the stages are only counted and are left blank, so that a bad one does not hide the others.
columns::DropConfig read_drop_settings(const Json& json);

std::string drop_config_json(const columns::DropConfig& config);

}  // namespace dropforge::pack
