// The seam for files: all that libgen needs of them beyond paths.hpp. Failures become Errors that name the
// file. Behind it are files.cpp, pending_file.cpp and replacement.cpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dropforge {

class File {
 public:
  File() = default;
  /// Owns `descriptor`. `name` is for messages.
  File(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}
  File(File&& other) noexcept { *this = std::move(other); }
  File& operator=(File&& other) noexcept;
  ~File();

  /// `-` is a standard stream. Writing goes on from the end of a regular file, and makes no new one.
  static File open_to_read(const std::string& path);
  static File open_to_write(const std::string& path, const std::string& name);
  /// A file with no name in the system's temporary folder, which goes when it is closed.
  static File scratch();

  bool is_open() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }

  /// Of a regular file that has not been read from.
  std::optional<std::uint64_t> seekable_size() const;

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

/// Whether it can be read again, and replaced.
bool is_regular_file(const std::string& path);

/// Differs once the file has been changed or replaced.
std::optional<std::string> version_of(const std::string& path);

/// Throws "NAME: cannot ACTION: " and the words for errno.
[[noreturn]] void throw_file_error(std::string_view name, std::string_view action);

/// Whether a person is watching `stream` on a terminal that can move its cursor.
bool is_terminal(std::FILE* stream);
/// is_terminal(), unless NO_COLOR is set.
bool shows_colour(std::FILE* stream);

/// A new file that takes its name only when it is complete. Where the system can (O_TMPFILE), it has none
/// until then, so not even SIGKILL leaves anything behind. Elsewhere it has a hidden name beside the target,
/// which the destructor or a fatal signal removes.
class PendingFile {
 public:
  enum class Naming : std::uint8_t { late_if_possible, at_once };

  /// `shown_name` is for messages.
  PendingFile(std::string target, std::string shown_name, Naming naming = Naming::late_if_possible);
  ~PendingFile();
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;

  File& file() { return file_; }
  /// Gives the file the target's name in one step. Unless `replace` is set, a file of that name is an error.
  void publish(bool replace);

 private:
  std::string target_;
  std::string shown_name_;
  std::string hidden_path_;
  bool has_hidden_name_ = false;
  File file_;
};

/// Throws if `output` is a regular file that is also one of the `inputs`, under any name. `-` is a standard
/// stream.
void refuse_to_replace_inputs(const std::string& output, const std::vector<std::string>& inputs);

/// Throws unless a rename could replace the regular file at `target`. `name` is for messages.
void require_replaceable(const std::string& target, const std::string& name);

/// Gives `fresh` the permissions and the group of `target`, and its owner where the system allows that.
/// Throws if the group matters and cannot be kept.
void copy_access(const std::string& target, const File& fresh, const std::string& name);

/// Says on standard error if `target` has other names, which will keep the old content.
void tell_of_hard_links(const std::string& target, const std::string& name);

}  // namespace dropforge
