// libgen/system/paths.hpp on top of Node.js, which knows the paths of the system that it runs on.
#include "libgen/system/paths.hpp"

#include <ranges>

#include "apps/npm/programs/host.hpp"

namespace dropforge {

std::string folder_of(const std::string& path) { return ask_host("folderOf", path).value(); }
std::string file_name_of(const std::string& path) { return ask_host("fileNameOf", path).value(); }
std::string in_folder(const std::string& folder, const std::string& name) {
  return ask_host("inFolder", folder, name).value();
}
std::string plain_path(const std::string& path) { return ask_host("plainPath", path).value(); }
std::optional<std::string> real_path(const std::string& path) { return ask_host("realPath", path); }
std::optional<std::string> link_target(const std::string& path) { return ask_host("linkTarget", path); }

std::optional<std::vector<std::string>> names_in(const std::string& folder) {
  return ask_host("namesIn", folder).transform([](const std::string& names) {
    return names | std::views::split('/') | std::ranges::to<std::vector<std::string>>();
  });
}

}  // namespace dropforge
