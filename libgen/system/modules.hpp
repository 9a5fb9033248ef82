// The seam for JavaScript and TypeScript modules as inputs. Only the npm package can run one.
#pragma once

#include <optional>
#include <string>

#include "libgen/core/text.hpp"

namespace dropforge {

/// Runs the module, and gives its exports as JSON. Nothing in a build that cannot. Throws if it fails.
std::optional<std::string> exported_json(const ModuleName& module);

}  // namespace dropforge
