// An input that can be read at any offset, by several threads at once.
//
// A small input is held in memory, so that a folder of thousands keeps no descriptors open. A large one is
// read from disk as needed; if it comes from a pipe, it is first copied to a temporary file.
#pragma once

#include <cstdint>
#include <string>

#include "libgen/system/files.hpp"

namespace dropforge {

class InputFile {
 public:
  /// `-` is standard input. A module is run, where the build can, and its exports are the input.
  explicit InputFile(const std::string& path);
  static InputFile from_text(std::string name, std::string text);

  /// The path as it was given.
  const std::string& name() const { return name_; }
  std::uint64_t size() const { return size_; }
  /// The bytes must lie within size(). Throws if the file has shrunk since it was opened.
  void read(std::uint64_t offset, char* into, std::size_t bytes) const;
  std::string read_all() const;

 private:
  InputFile() = default;

  std::string name_;
  std::uint64_t size_ = 0;
  std::string text_;  ///< The whole input, unless file_ is open.
  File file_;
};

}  // namespace dropforge
