// The C library's calls on files that libgen/system makes, on top of Node.js.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wasi/api.h>

#include <cstdio>
#include <span>
#include <sstream>

#include "apps/npm/programs/host.hpp"

namespace {

using dropforge::ask_host;

int status_of(const std::optional<std::string>& answer) { return answer ? 0 : -1; }

ssize_t bytes_moved(int result) {
  if (result < 0) errno = -result;
  return result < 0 ? -1 : result;
}

int fill_in(const std::optional<std::string>& answer, struct stat* status) {
  if (!answer) return -1;
  std::istringstream(*answer) >> status->st_mode >> status->st_size >> status->st_dev >> status->st_ino >>
      status->st_nlink >> status->st_uid >> status->st_gid >> status->st_mtim.tv_sec >>
      status->st_mtim.tv_nsec;
  return 0;
}

bool is_standard(int descriptor) { return descriptor <= STDERR_FILENO; }

}  // namespace

extern "C" {

/// The values of the flags differ between systems, so they go by name.
int open(const char* path, int flags, ...) {
  std::string names = (flags & O_ACCMODE) == O_RDWR     ? "O_RDWR"
                      : (flags & O_ACCMODE) == O_WRONLY ? "O_WRONLY"
                                                        : "O_RDONLY";
  if ((flags & O_CREAT) != 0) names += " O_CREAT";
  if ((flags & O_EXCL) != 0) names += " O_EXCL";
  if ((flags & O_APPEND) != 0) names += " O_APPEND";
  const bool is_scratch = (flags & O_ACCMODE) == O_RDWR;
  const auto descriptor = ask_host("open", path, names, is_scratch ? 0600 : 0666);
  return descriptor ? std::stoi(*descriptor) : -1;
}

// Node.js has neither dup() nor lseek(). libgen copies only standard streams, so those are never closed, and
// it asks only whether a file is at its start, which a standard stream need not be.
int dup(int descriptor) { return descriptor; }
int close(int descriptor) { return is_standard(descriptor) ? 0 : status_of(ask_host("close", descriptor)); }
off_t lseek(int descriptor, off_t /*offset*/, int /*whence*/) { return is_standard(descriptor) ? -1 : 0; }

ssize_t read(int descriptor, void* into, size_t size) {
  return bytes_moved(host_read(descriptor, into, size, -1));
}
ssize_t pread(int descriptor, void* into, size_t size, off_t offset) {
  return bytes_moved(host_read(descriptor, into, size, static_cast<double>(offset)));
}
ssize_t write(int descriptor, const void* bytes, size_t size) {
  return bytes_moved(host_write(descriptor, bytes, size));
}

/// Where stdio ends up. It calls again for what is left.
__wasi_errno_t __wasi_fd_write(__wasi_fd_t descriptor, const __wasi_ciovec_t* parts, size_t count,
                               __wasi_size_t* written) {
  *written = 0;
  for (const __wasi_ciovec_t& part : std::span(parts, count)) {
    if (part.buf_len == 0) continue;
    const int result = host_write(static_cast<int>(descriptor), part.buf, part.buf_len);
    if (result < 0) return static_cast<__wasi_errno_t>(-result);
    *written = result;
    break;
  }
  return 0;
}

int stat(const char* path, struct stat* status) { return fill_in(ask_host("stat", path), status); }
int fstat(int descriptor, struct stat* status) { return fill_in(ask_host("fstat", descriptor), status); }
int access(const char* path, int mode) { return status_of(ask_host("access", path, mode)); }
int fsync(int descriptor) { return status_of(ask_host("fsync", descriptor)); }
int fchmod(int descriptor, mode_t mode) { return status_of(ask_host("fchmod", descriptor, mode)); }
int fchown(int descriptor, uid_t owner, gid_t group) {
  return status_of(ask_host("fchown", descriptor, owner, group));
}
int link(const char* from, const char* to) { return status_of(ask_host("link", from, to)); }
int rename(const char* from, const char* to) { return status_of(ask_host("rename", from, to)); }
int unlink(const char* path) { return status_of(ask_host("unlink", path)); }
int isatty(int descriptor) { return ask_host("isatty", descriptor) == "true" ? 1 : 0; }
uid_t geteuid() { return std::stoul(ask_host("geteuid").value()); }
}
