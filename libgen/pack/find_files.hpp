// Expands the folders among a user's paths.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "libgen/pack/check_files.hpp"

namespace dropforge::pack {

/// Whether the name ends in .json or .jsonc, in any letter case.
bool is_json_name(const std::filesystem::path& path);

/// A folder gives its .json and .jsonc files at any depth, in order of name. Hidden folders and node_modules
/// are not entered. Links are followed, and each folder is read once. Throws if a folder cannot be read.
std::vector<InputPath> find_files(const std::vector<std::string>& paths);

}  // namespace dropforge::pack
