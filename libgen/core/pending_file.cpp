#include "libgen/core/pending_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <random>

#include <fmt/core.h>

namespace dropforge {
namespace {

/// The hidden paths that a signal handler removes. A program writes one or two files at a time.
std::array<std::atomic<const char*>, 64> hidden_paths;

void swap_hidden_path(const char* from, const char* to) {
  for (auto& entry : hidden_paths) {
    const char* expected = from;
    if (entry.compare_exchange_strong(expected, to)) return;
  }
}

void remove_hidden_files_and_die(int signal) {
  for (const auto& entry : hidden_paths) {
    if (const char* path = entry.load()) unlink(path);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

std::string path_of_descriptor(const File& file) {
  return fmt::format("/proc/self/fd/{}", file.descriptor());
}

File open_nameless([[maybe_unused]] const std::filesystem::path& folder,
                   [[maybe_unused]] const std::string& name) {
#ifdef O_TMPFILE
  File file(open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666), name);
  if (file.is_open() && access(path_of_descriptor(file).c_str(), F_OK) == 0) return file;
#endif
  return {};
}

}  // namespace

PendingFile::PendingFile(std::filesystem::path target, std::string shown_name, Naming naming)
    : target_(std::move(target)), shown_name_(std::move(shown_name)) {
  const std::filesystem::path folder = target_.has_parent_path() ? target_.parent_path() : ".";
  // Machines that share a folder may share a process id too, hence the random part.
  hidden_path_ = folder / fmt::format(".dropforge-{}-{:08x}.tmp", getpid(), std::random_device{}());
  if (naming == Naming::late_if_possible) file_ = open_nameless(folder, shown_name_);
  swap_hidden_path(nullptr, hidden_path_.c_str());
  if (file_.is_open()) return;

  const int descriptor = open(hidden_path_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor < 0) {
    swap_hidden_path(hidden_path_.c_str(), nullptr);
    throw_file_error(shown_name_, "write");
  }
  file_ = File(descriptor, shown_name_);
  has_hidden_name_ = true;
}

PendingFile::~PendingFile() {
  if (has_hidden_name_) unlink(hidden_path_.c_str());
  swap_hidden_path(hidden_path_.c_str(), nullptr);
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

void guard_outputs_against_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // nohup, and a shell's background jobs, ignore some of these on purpose.
    if (std::signal(signal, remove_hidden_files_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  // Nobody is left to read a message. Even where the caller ignores the signal, the run must not go on.
  std::signal(SIGPIPE, remove_hidden_files_and_die);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace dropforge
