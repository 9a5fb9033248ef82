#include "libgen/system/modules.hpp"

namespace dropforge {

std::optional<std::string> exported_json(const ModuleName& /*module*/) { return std::nullopt; }

}  // namespace dropforge
