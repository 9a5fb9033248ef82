#include "libgen/pack/verify/find_files.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "libgen/core/text.hpp"

namespace dropforge::pack {
namespace {

namespace fs = std::filesystem;

void walk(const fs::path& folder, std::set<fs::path>& seen, FoundFiles& files) {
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
    } else if (!is_json_name(entry.path())) {
      ++files.other_endings[ending_of(entry.path())];
    } else if (entry.is_other(unreadable)) {
      files.not_regular.push_back(entry.path());
    } else {
      files.to_read.push_back({entry.path(), /*found=*/true});
    }
  }
}

}  // namespace

bool is_json_name(const std::string& path) {
  const std::string ending = ending_of(path);
  return ending == ".json" || ending == ".jsonc";
}

FoundFiles find_files(const std::vector<std::string>& paths) {
  FoundFiles files;
  std::set<fs::path> seen;
  for (const std::string& path : paths) {
    if (std::error_code error; path != "-" && fs::is_directory(path, error)) {
      walk(path, seen, files);
    } else {
      files.to_read.push_back({path});
    }
  }
  // A file that is named, and found in a folder too, would be a duplicate of itself.
  std::map<std::string, std::size_t> place_of;
  std::vector<InputPath> distinct;
  for (InputPath& file : files.to_read) {
    const bool goes_up = file.path.contains("..");  // Perhaps out of a link.
    const auto [first, is_new] = place_of.emplace(
        goes_up ? file.path : fs::path(file.path).lexically_normal().string(), distinct.size());
    if (is_new) distinct.push_back(file);
    distinct[first->second].found &= file.found;
  }
  files.to_read = std::move(distinct);
  return files;
}

}  // namespace dropforge::pack
