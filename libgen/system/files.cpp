#include "libgen/system/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "libgen/core/error.hpp"
#include "libgen/system/paths.hpp"

namespace dropforge {
namespace {

/// Repeats a read or write, which may stop short, until `size` bytes have moved or the file ends.
template <class Transfer>
std::size_t transfer_all(std::size_t size, std::string_view name, std::string_view action,
                         Transfer transfer) {
  std::size_t done = 0;
  while (done < size) {
    const ssize_t moved = transfer(done);
    if (moved == 0) break;
    if (moved < 0 && errno != EINTR) throw_file_error(name, action);
    if (moved > 0) done += static_cast<std::size_t>(moved);
  }
  return done;
}

}  // namespace

std::optional<PathKind> kind_at(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return S_ISREG(status.st_mode)   ? PathKind::file
         : S_ISDIR(status.st_mode) ? PathKind::folder
                                   : PathKind::other;
}

bool is_regular_file(const std::string& path) { return path != "-" && kind_at(path) == PathKind::file; }

std::optional<std::string> version_of(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return fmt::format("{} {} {} {}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec);
}

void throw_file_error(std::string_view name, std::string_view action) {
  throw Error("{}: cannot {}: {}", name, action, std::generic_category().message(errno));
}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(name_, other.name_);
  return *this;
}

File::~File() {
  if (is_open()) ::close(descriptor_);
}

File File::open_to_read(const std::string& path) {
  File file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC), path);
  struct stat status{};
  if (!file.is_open() || fstat(file.descriptor(), &status) != 0) throw_file_error(path, "read");
  if (S_ISDIR(status.st_mode)) throw Error("{}: is a folder, not a file", path);
  return file;
}

File File::open_to_write(const std::string& path, const std::string& name) {
  const int append = is_regular_file(path) ? O_APPEND : 0;
  File file(path == "-" ? dup(STDOUT_FILENO) : open(path.c_str(), O_WRONLY | O_CLOEXEC | append), name);
  if (!file.is_open()) throw_file_error(name, "write");
  return file;
}

std::optional<std::uint64_t> File::seekable_size() const {
  struct stat status{};
  if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode) || lseek(descriptor_, 0, SEEK_CUR) != 0)
    return std::nullopt;
  return status.st_size;
}

File File::scratch() {
  const char* chosen = std::getenv("TMPDIR");
  const std::string folder = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string path = folder + "/dropforge-XXXXXX";
  const int descriptor = mkstemp(path.data());
  if (descriptor < 0) throw_file_error(folder, "make a temporary file");
  unlink(path.c_str());
  return {descriptor, "a temporary file in " + folder};
}

std::size_t File::read(char* into, std::size_t size) {
  return transfer_all(size, name_, "read",
                      [&](std::size_t done) { return ::read(descriptor_, into + done, size - done); });
}

std::size_t File::read_at(std::uint64_t offset, char* into, std::size_t size) const {
  return transfer_all(size, name_, "read", [&](std::size_t done) {
    return pread(descriptor_, into + done, size - done, static_cast<off_t>(offset + done));
  });
}

void File::write(std::string_view bytes) {
  const std::size_t written = transfer_all(bytes.size(), name_, "write", [&](std::size_t done) {
    return ::write(descriptor_, bytes.data() + done, bytes.size() - done);
  });
  if (written < bytes.size()) throw Error("{}: cannot write: it takes no more bytes", name_);
}

void File::sync() {
  // Some file systems cannot, and lose nothing by it.
  if (fsync(descriptor_) != 0 && errno != EINVAL && errno != ENOTSUP) throw_file_error(name_, "write");
}

void File::close() {
  if (is_open() && ::close(std::exchange(descriptor_, -1)) != 0) throw_file_error(name_, "write");
}

bool is_terminal(std::FILE* stream) {
  const char* term = std::getenv("TERM");
  return isatty(fileno(stream)) == 1 && (term == nullptr || std::string_view(term) != "dumb");
}

bool shows_colour(std::FILE* stream) {
  const char* no_colour = std::getenv("NO_COLOR");
  return is_terminal(stream) && (no_colour == nullptr || *no_colour == '\0');
}

}  // namespace dropforge
