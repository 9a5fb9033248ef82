// Calls into Node.js, through imports.js to package/bin/host.cjs.
//
// Each thread calls Node's file system itself. Emscripten's would send every call to the main thread, which
// makes reading a pack several times slower, and it knows nothing of Windows paths.
#pragma once

#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>

#include <fmt/format.h>

extern "C" {
/// `arguments` are separated by zero bytes. Gives text for free(), or null and a value in `error`.
char* host_call(const char* function, const char* arguments, std::size_t size, int* error);
/// These give the bytes moved, or an errno below zero. An `offset` of -1 is the file's own position.
int host_read(int descriptor, void* into, std::size_t size, double offset);
int host_write(int descriptor, const void* bytes, std::size_t size);
[[noreturn]] void host_exit(int status);
}

namespace dropforge {

/// Calls a function of host.cjs. If that fails, errno says why.
std::optional<std::string> ask_host(const char* function, const auto&... arguments) {
  const std::string joined = (std::string() + ... + (fmt::to_string(arguments) + '\0'));
  char* const answer = host_call(function, joined.data(), joined.size(), &errno);
  if (answer == nullptr) return std::nullopt;
  std::string text = answer;
  std::free(answer);
  return text;
}

}  // namespace dropforge
