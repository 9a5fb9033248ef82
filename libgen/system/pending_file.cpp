#include "libgen/core/pending_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <random>

#include <fmt/core.h>

#include "libgen/system/files.hpp"
#include "libgen/system/paths.hpp"

namespace dropforge {
namespace {

std::string path_of_descriptor(const File& file) {
  return fmt::format("/proc/self/fd/{}", file.descriptor());
}

File open_nameless([[maybe_unused]] const std::string& folder, [[maybe_unused]] const std::string& name) {
#ifdef __linux__
  File file(open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666), name);
  if (file.is_open() && access(path_of_descriptor(file).c_str(), F_OK) == 0) return file;
#endif
  return {};
}

}  // namespace

PendingFile::PendingFile(std::string target, std::string shown_name, Naming naming)
    : target_(std::move(target)), shown_name_(std::move(shown_name)) {
  const std::string folder = folder_of(target_);
  // Machines that share a folder may share a process id too, hence the random part.
  hidden_path_ = in_folder(folder, fmt::format(".dropforge-{}-{:08x}.tmp", getpid(), std::random_device{}()));
  if (naming == Naming::late_if_possible) file_ = open_nameless(folder, shown_name_);
  remove_on_signal(hidden_path_.c_str());
  if (file_.is_open()) return;

  const int descriptor = open(hidden_path_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor < 0) {
    keep_on_signal(hidden_path_.c_str());
    throw_file_error(shown_name_, "write");
  }
  file_ = File(descriptor, shown_name_);
  has_hidden_name_ = true;
}

PendingFile::~PendingFile() {
  if (has_hidden_name_) unlink(hidden_path_.c_str());
  keep_on_signal(hidden_path_.c_str());
}

void PendingFile::publish(bool replace) {
  // Otherwise a power cut could leave the name on an empty file, and the old content gone.
  if (replace && access(target_.c_str(), F_OK) == 0) file_.sync();
  const char* hidden = hidden_path_.c_str();
  if (!has_hidden_name_) {
    if (linkat(AT_FDCWD, path_of_descriptor(file_).c_str(), AT_FDCWD, hidden, AT_SYMLINK_FOLLOW) != 0) {
      throw_file_error(shown_name_, "write");
    }
    has_hidden_name_ = true;
  }
  file_.close();
  if (!replace) {
    // Unlike rename(), link() refuses a name that is taken. A file system without links fails in another way.
    if (link(hidden, target_.c_str()) == 0) return;
    if (errno == EEXIST) throw_file_error(shown_name_, "write");
  }
  if (std::rename(hidden, target_.c_str()) != 0) throw_file_error(shown_name_, "write");
  has_hidden_name_ = false;
}

}  // namespace dropforge
