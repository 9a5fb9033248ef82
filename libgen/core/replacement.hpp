// What it takes to put a new file in the place of an old one, without harm to the old one's other users.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "libgen/core/file.hpp"

namespace dropforge {

/// Throws if `output` is a regular file that is also one of the `inputs`, under any name. `-` is a standard
/// stream.
void refuse_to_replace_inputs(const std::string& output, const std::vector<std::string>& inputs);

/// Throws unless a rename could replace the regular file at `target`. `name` is for messages.
void require_replaceable(const std::filesystem::path& target, const std::string& name);

/// Gives `fresh` the permissions and the group of `target`, and its owner where the system allows that.
/// Throws if the group matters and cannot be kept.
void copy_access(const std::filesystem::path& target, const File& fresh, const std::string& name);

/// Says on standard error if `target` has other names, which will keep the old content.
void tell_of_hard_links(const std::filesystem::path& target, const std::string& name);

}  // namespace dropforge
