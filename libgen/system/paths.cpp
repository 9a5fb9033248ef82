#include "libgen/system/paths.hpp"

#include <cerrno>
#include <filesystem>

namespace dropforge {
namespace {

namespace fs = std::filesystem;

template <class Value>
std::optional<Value> unless(const std::error_code& error, Value value) {
  errno = error.value();
  return error ? std::nullopt : std::optional(std::move(value));
}

}  // namespace

std::string folder_of(const std::string& path) {
  const fs::path folder = fs::path(path).parent_path();
  return folder.empty() ? "." : folder;
}

std::string file_name_of(const std::string& path) { return fs::path(path).filename(); }
std::string in_folder(const std::string& folder, const std::string& name) { return fs::path(folder) / name; }
std::string plain_path(const std::string& path) { return fs::path(path).lexically_normal(); }

std::optional<std::string> real_path(const std::string& path) {
  std::error_code error;
  return unless<std::string>(error, fs::canonical(path, error));
}

std::optional<std::string> link_target(const std::string& path) {
  std::error_code error;
  return unless<std::string>(error, fs::read_symlink(path, error));
}

std::optional<std::vector<std::string>> names_in(const std::string& folder) {
  std::error_code error;
  std::vector<std::string> names;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    names.push_back(entry->path().filename());
  }
  return unless(error, std::move(names));
}

}  // namespace dropforge
