// Expands the folders among a user's paths.
#pragma once

#include <string>
#include <vector>

#include "libgen/pack/check_files.hpp"

namespace dropforge::pack {

/// A folder gives its .json and .jsonc files at any depth, in order of name. Hidden folders and node_modules
/// are not entered. Links are followed, and each folder is read once. Throws if a folder cannot be read.
std::vector<InputPath> find_files(const std::vector<std::string>& paths);

}  // namespace dropforge::pack
