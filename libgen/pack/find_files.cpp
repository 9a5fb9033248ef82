#include "libgen/pack/find_files.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>

namespace dropforge::pack {
namespace {

namespace fs = std::filesystem;

void walk(const fs::path& folder, std::set<fs::path>& seen, std::vector<InputPath>& files) {
  std::vector<fs::directory_entry> entries;
  try {
    if (!seen.insert(fs::canonical(folder)).second) return;
    entries.assign(fs::directory_iterator(folder), fs::directory_iterator());
  } catch (const fs::filesystem_error& error) {
    throw Error("{}: cannot read: {}", folder.string(), error.code().message());
  }
  std::sort(entries.begin(), entries.end(),
            [](const auto& a, const auto& b) { return a.path().native() < b.path().native(); });
  for (const fs::directory_entry& entry : entries) {
    std::error_code unreadable;  // Then it counts as a file, and opening it gives the cause.
    if (entry.is_directory(unreadable)) {
      const std::string name = entry.path().filename();
      if (!name.starts_with('.') && name != "node_modules") walk(entry.path(), seen, files);
    } else if (is_json_name(entry.path())) {
      files.push_back({entry.path(), /*found=*/true});
    }
  }
}

}  // namespace

bool is_json_name(const fs::path& path) {
  std::string ending = path.extension();
  for (char& c : ending) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return ending == ".json" || ending == ".jsonc";
}

std::vector<InputPath> find_files(const std::vector<std::string>& paths) {
  std::vector<InputPath> files;
  std::set<fs::path> seen;
  for (const std::string& path : paths) {
    if (std::error_code error; path != "-" && fs::is_directory(path, error)) {
      walk(path, seen, files);
    } else {
      files.push_back({path});
    }
  }
  return files;
}

}  // namespace dropforge::pack
