#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

#include "libgen/core/pending_file.hpp"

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
  remove_pending_files();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void remove_pending_files() {
  for (const auto& entry : hidden_paths) {
    if (const char* path = entry.load()) unlink(path);
  }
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

void remove_on_signal(const char* path) { swap_hidden_path(nullptr, path); }
void keep_on_signal(const char* path) { swap_hidden_path(path, nullptr); }

}  // namespace dropforge
