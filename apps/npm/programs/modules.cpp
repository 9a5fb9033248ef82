// libgen/system/modules.hpp on top of Node.js.
#include "libgen/system/modules.hpp"

#include "apps/npm/programs/host.hpp"
#include "libgen/core/error.hpp"
#include "libgen/system/files.hpp"

namespace dropforge {

std::optional<std::string> exported_json(const ModuleName& module) {
  const std::string name = module.export_name.empty() ? module.file : module.file + '#' + module.export_name;
  std::optional<std::string> answer = ask_host("runModule", module.file, module.export_name);
  if (!answer) throw_file_error(name, "run it");
  if (answer->starts_with('!')) throw Error("{}: {}", name, answer->substr(1));
  return answer;
}

}  // namespace dropforge
