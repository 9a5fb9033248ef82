// How the library's JavaScript calls libgen. It writes two texts into the module's memory, the subject and
// the options, and calls an exported function. That gives {"value":...} or {"error":"..."}, ended by a zero
// byte.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "libgen/json/records.hpp"
#include "libgen/pack/check_options.hpp"
#include "libgen/pack/stage_setting.hpp"

namespace dropforge::library {

using pack::Json;

/// The answer lasts until the next call.
const char* answer(const std::function<std::string(std::string subject, const Json& options)>& call);

/// Refuses a key of `options` that is neither among `own` nor one that every function takes.
void allow_options(const Json& options, std::vector<pack::JsonKey> own);

/// Nothing if it is absent or null.
std::optional<Json> option(const Json& options, std::string_view key);

inline bool is_on(const Json& options, std::string_view key) {
  return option(options, key).transform(&Json::boolean).value_or(false);
}

/// From `timeLimit` and `memory`.
pack::CheckOptions limits_in(const Json& options, pack::CheckOptions limits = {});

inline pack::StageSetting setting_in(const Json& options) {
  pack::StageSetting setting;
  setting.add(options, "the options");
  return setting;
}

}  // namespace dropforge::library
