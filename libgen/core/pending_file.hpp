// A new file that takes its name only when it is complete.
//
// Where the system can (O_TMPFILE), the file has no name until then, so not even SIGKILL leaves anything
// behind. Elsewhere it has a hidden name beside the target, which the destructor or a fatal signal removes.
#pragma once

#include <filesystem>
#include <string>

#include "libgen/core/file.hpp"

namespace dropforge {

class PendingFile {
 public:
  enum class Naming { late_if_possible, at_once };

  /// `shown_name` is for messages.
  PendingFile(std::filesystem::path target, std::string shown_name, Naming naming = Naming::late_if_possible);
  ~PendingFile();
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;

  File& file() { return file_; }
  /// Gives the file the target's name in one step. Unless `replace` is set, a file of that name is an error.
  void publish(bool replace);

 private:
  std::filesystem::path target_;
  std::string shown_name_;
  std::string hidden_path_;
  bool has_hidden_name_ = false;
  File file_;
};

/// Makes Ctrl-C, SIGTERM, SIGHUP and a closed pipe remove pending files before they end the process, and
/// turns a file size limit into a failed write. A program calls it once; libgen never sets handlers unasked.
void guard_outputs_against_signals();

}  // namespace dropforge
