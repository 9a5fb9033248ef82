// Expands the folders among a user's paths.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "libgen/pack/check/check_files.hpp"

namespace dropforge::pack {

/// Whether the name ends in .json or .jsonc, in any letter case.
bool is_json_name(const std::string& path);

struct FoundFiles {
  std::vector<InputPath> to_read;
  /// Pipes, sockets and devices with the name of a JSON file. Opening one could wait for ever.
  std::vector<std::string> not_regular;
  std::map<std::string, std::uint64_t> other_endings;  ///< How many files have each.
};

/// A folder gives its .json and .jsonc files at any depth, in order of name. Hidden folders and node_modules
/// are not entered. Links are followed, and each folder and path is read once. Throws if a folder cannot be
/// read.
FoundFiles find_files(const std::vector<std::string>& paths);

}  // namespace dropforge::pack
