// The seam for signals, which matter only to unfinished files. system/signals.cpp is behind it.
#pragma once

namespace dropforge {

/// Makes Ctrl-C, SIGTERM, SIGHUP and a closed pipe remove pending files before they end the process, and
/// turns a file size limit into a failed write. A program calls it once; libgen never sets handlers unasked.
void guard_outputs_against_signals();

/// For a handler of your own, which is about to end the process.
void remove_pending_files();

/// The text of the path must last from the first call to the second.
void remove_on_signal(const char* path);
void keep_on_signal(const char* path);

}  // namespace dropforge
