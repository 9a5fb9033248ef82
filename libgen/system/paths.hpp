// The seam for paths. Their syntax is the host's, which under WebAssembly is not what std::filesystem takes
// it to be, so no other code takes a path apart. Where there is no result, errno says why.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dropforge {

enum class PathKind : std::uint8_t { file, folder, other };

/// Follows links.
std::optional<PathKind> kind_at(const std::string& path);

/// "." for a bare name.
std::string folder_of(const std::string& path);
std::string file_name_of(const std::string& path);
/// `name` may be a path of its own, and an absolute one stays as it is.
std::string in_folder(const std::string& folder, const std::string& name);
/// With forward slashes, and with `.` and `..` worked out from the text alone.
std::string plain_path(const std::string& path);

/// Absolute, and through no link.
std::optional<std::string> real_path(const std::string& path);
/// What a symbolic link says.
std::optional<std::string> link_target(const std::string& path);
/// In any order.
std::optional<std::vector<std::string>> names_in(const std::string& folder);

}  // namespace dropforge
