// An open file descriptor whose failures become Errors that name the file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace dropforge {

class File {
 public:
  File() = default;
  /// Owns `descriptor`. `name` is for messages.
  File(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}
  File(File&& other) noexcept { *this = std::move(other); }
  File& operator=(File&& other) noexcept;
  ~File();

  /// A file with no name in the system's temporary folder, which goes when it is closed.
  static File scratch();

  bool is_open() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }

  /// Both give fewer than `size` bytes only at the end of the file. Threads may share read_at().
  std::size_t read(char* into, std::size_t size);
  std::size_t read_at(std::uint64_t offset, char* into, std::size_t size) const;
  void write(std::string_view bytes);
  /// Waits until what was written is on the disk.
  void sync();

  /// Some file systems report a full disk only here.
  void close();

 private:
  int descriptor_ = -1;
  std::string name_;
};

/// Throws "NAME: cannot ACTION: " and the words for errno.
[[noreturn]] void throw_file_error(std::string_view name, std::string_view action);

}  // namespace dropforge
