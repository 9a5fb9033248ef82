#include "libgen/system/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <cstdio>

#include "libgen/core/error.hpp"
#include "libgen/core/text.hpp"
#include "libgen/system/paths.hpp"

namespace dropforge {
namespace {

struct stat status_of(const std::string& path, const std::string& name) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) throw_file_error(name, "write");
  return status;
}

void copy_access_list([[maybe_unused]] const std::string& target, [[maybe_unused]] const File& fresh) {
#ifdef __linux__
  constexpr const char* kName = "system.posix_acl_access";
  std::string list(std::size_t{64} << 10, '\0');
  const ssize_t size = getxattr(target.c_str(), kName, list.data(), list.size());
  if (size > 0) fsetxattr(fresh.descriptor(), kName, list.data(), static_cast<std::size_t>(size), 0);
#endif
}

}  // namespace

void refuse_to_replace_inputs(const std::string& output, const std::vector<std::string>& inputs) {
  struct stat written{};
  if (output == "-" || stat(output.c_str(), &written) != 0 || !S_ISREG(written.st_mode)) return;
  for (const std::string& input : inputs) {
    struct stat read{};
    if ((input == "-" ? fstat(STDIN_FILENO, &read) : stat(file_behind(input).c_str(), &read)) != 0) continue;
    if (read.st_dev != written.st_dev || read.st_ino != written.st_ino) continue;
    throw Error("{}: the output would replace {}, which this run reads; give it another name", output,
                input == "-" ? "the file on standard input" : "the input " + input);
  }
}

void require_replaceable(const std::string& target, const std::string& name) {
  if (access(target.c_str(), W_OK) != 0) throw_file_error(name, "write");
  const struct stat folder = status_of(folder_of(target), name);
  const uid_t user = geteuid();
  if ((folder.st_mode & S_ISVTX) != 0 && user != 0 && user != folder.st_uid &&
      user != status_of(target, name).st_uid) {
    throw Error("{}: cannot write: it is another user's file in a sticky folder, so only they may replace it",
                name);
  }
#ifdef STATX_ATTR_MOUNT_ROOT
  struct statx more{};
  if (statx(AT_FDCWD, target.c_str(), 0, 0, &more) != 0) return;
  if ((more.stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0) {
    throw Error("{}: cannot write: it is mounted by itself, so it cannot be replaced; mount its folder",
                name);
  }
  if ((more.stx_attributes & STATX_ATTR_APPEND) != 0)
    throw Error("{}: cannot write: it is append-only", name);
#endif
}

void copy_access(const std::string& target, const File& fresh, const std::string& name) {
  const struct stat old = status_of(target, name);
  // Only root may give a file away, but any member of a group may give a file to that group.
  const bool kept_group = fchown(fresh.descriptor(), old.st_uid, old.st_gid) == 0 ||
                          fchown(fresh.descriptor(), static_cast<uid_t>(-1), old.st_gid) == 0;
  struct stat now{};
  const bool group_matters = (old.st_mode & S_IRWXG) >> 3 != (old.st_mode & S_IRWXO);
  if (!kept_group && group_matters && fstat(fresh.descriptor(), &now) == 0 && now.st_gid != old.st_gid) {
    throw Error("{}: cannot write: you are not in its group, which would lose its access to a new file",
                name);
  }
  fchmod(fresh.descriptor(), old.st_mode & 0777);  // It fails only where a file system has no modes.
  copy_access_list(target, fresh);
}

void tell_of_hard_links(const std::string& target, const std::string& name) {
  const auto links = status_of(target, name).st_nlink;
  if (links < 2) return;
  fmt::print(stderr, "{}: warning: writing it splits a hard link: {} of the file will keep the old content\n",
             printable(name), counted(links - 1, "other name"));
}

}  // namespace dropforge
