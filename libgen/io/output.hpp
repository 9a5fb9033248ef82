// Where a program writes a pack, report or picture.
//
// A regular file changes in one step, at commit(): until then, and after any failure, the old file is
// untouched and nothing partial has its name. A symbolic link is followed and its target is replaced in that
// way. A device, a pipe and `-` (standard output) are written straight through. The constructor fails if the
// output is unwritable, so make it before the work starts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "libgen/system/files.hpp"

namespace dropforge {

class Output {
 public:
  enum class Existing : std::uint8_t {
    replace,
    replace_as_told,  ///< The same, where an earlier Output has told the user of any hard links.
    keep,             ///< A file of that name stays, and is an error as soon as the new bytes differ from it.
  };

  explicit Output(const std::string& path, Existing existing = Existing::replace);
  /// Appends to a string.
  explicit Output(std::string* text);

  /// The path, or "standard output".
  const std::string& name() const { return name_; }
  /// Small writes are gathered; large ones go out without a copy.
  void write(std::string_view bytes);
  void flush();
  void commit();

 private:
  void send(std::string_view bytes);
  /// Whether the kept file goes on with `bytes`.
  bool kept_file_continues_with(std::string_view bytes);
  [[noreturn]] void refuse_to_replace() const;

  std::string name_;
  Existing existing_;
  std::string buffer_;
  // Exactly one of these four is in use.
  std::optional<PendingFile> pending_;
  File through_;
  File kept_;
  std::string* text_ = nullptr;
};

/// Text that must wait for what goes before it in an output. Past a megabyte it waits on disk.
class Spool {
 public:
  void write(std::string_view bytes);
  void copy_to(Output& output) const;

 private:
  std::string recent_;
  File earlier_;
};

}  // namespace dropforge
