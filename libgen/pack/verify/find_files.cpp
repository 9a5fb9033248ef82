#include "libgen/pack/verify/find_files.hpp"

#include <algorithm>
#include <set>

#include "libgen/core/text.hpp"
#include "libgen/system/paths.hpp"

namespace dropforge::pack {
namespace {

void walk(const std::string& folder, std::set<std::string>& seen, FoundFiles& files) {
  if (!seen.insert(real_path(folder).value_or(folder)).second) return;
  std::optional<std::vector<std::string>> names = names_in(folder);
  if (!names) throw_file_error(folder, "read");
  std::ranges::sort(*names);
  for (const std::string& name : *names) {
    const std::string path = in_folder(folder, name);
    // What cannot be looked at counts as a file, and opening it gives the cause.
    const PathKind kind = kind_at(path).value_or(PathKind::file);
    if (kind == PathKind::folder) {
      if (!name.starts_with('.') && name != "node_modules") walk(path, seen, files);
    } else if (!is_json_name(name)) {
      ++files.other_endings[ending_of(name)];
    } else if (kind == PathKind::other) {
      files.not_regular.push_back(path);
    } else {
      files.to_read.push_back({path, /*found=*/true});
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
  std::set<std::string> seen;
  for (const std::string& path : paths) {
    if (path != "-" && kind_at(path) == PathKind::folder) {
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
    const auto [first, is_new] =
        place_of.emplace(goes_up ? file.path : plain_path(file.path), distinct.size());
    if (is_new) distinct.push_back(file);
    distinct[first->second].found &= file.found;
  }
  files.to_read = std::move(distinct);
  return files;
}

}  // namespace dropforge::pack
