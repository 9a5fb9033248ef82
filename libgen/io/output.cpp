#include "libgen/io/output.hpp"

#include <cerrno>

#include "libgen/core/error.hpp"
#include "libgen/system/paths.hpp"

namespace dropforge {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{32} << 10;
constexpr std::size_t kSpoolBytes = std::size_t{1} << 20;

/// Where a chain of symbolic links ends, whether or not a file is there. Nothing if it leads to an open
/// descriptor, as /dev/stdout does: replacing the file behind one would cut its owner off from it.
std::optional<std::string> end_of_links(const std::string& path) {
  const std::string folder = real_path(folder_of(path)).value_or("");
  if (folder.starts_with("/proc/") || folder == "/dev/fd") return std::nullopt;
  const std::optional<std::string> target = link_target(path);
  return target ? end_of_links(in_folder(folder, *target)) : path;
}

}  // namespace

Output::Output(const std::string& path, Existing existing)
    : name_(path == "-" ? "standard output" : path), existing_(existing) {
  if (path.empty()) throw Error("the name of the output file is empty");
  const std::optional<PathKind> old = path == "-" ? PathKind::other : kind_at(path);
  const bool exists = old.has_value();
  if (!exists && errno != ENOENT) throw_file_error(name_, "write");  // A loop of links ends here too.
  const std::optional<std::string> target =
      exists && old != PathKind::file ? std::nullopt : end_of_links(path);
  if (!target) {
    through_ = File::open_to_write(path, name_);
  } else if (exists && existing == Existing::keep) {
    kept_ = File::open_to_read(path);
  } else {
    if (exists) require_replaceable(*target, name_);
    pending_.emplace(*target, name_);
    if (exists) copy_access(*target, pending_->file(), name_);
    if (exists && existing == Existing::replace) tell_of_hard_links(*target, name_);
  }
}

Output::Output(std::string* text) : name_("the result"), existing_(Existing::replace), text_(text) {}

void Output::write(std::string_view bytes) {
  if (buffer_.size() + bytes.size() > kBufferBytes) flush();
  if (bytes.size() > kBufferBytes) return send(bytes);
  buffer_ += bytes;
}

void Output::flush() {
  send(buffer_);
  buffer_.clear();
}

void Output::commit() {
  flush();
  if (char extra = 0; kept_.is_open() && kept_.read(&extra, 1) != 0) refuse_to_replace();
  if (pending_) pending_->publish(existing_ != Existing::keep);
  pending_.reset();
  through_.close();
}

void Output::send(std::string_view bytes) {
  if (text_ != nullptr) return void(*text_ += bytes);
  if (!kept_.is_open()) return (pending_ ? pending_->file() : through_).write(bytes);
  if (!kept_file_continues_with(bytes)) refuse_to_replace();
}

bool Output::kept_file_continues_with(std::string_view bytes) {
  std::string old(bytes.size(), '\0');
  return kept_.read(old.data(), old.size()) == old.size() && old == bytes;
}

void Output::refuse_to_replace() const {
  throw Error("{}: a different file has this name already; name the output with -o, which may replace it",
              name_);
}

void Spool::write(std::string_view bytes) {
  recent_ += bytes;
  if (recent_.size() < kSpoolBytes) return;
  if (!earlier_.is_open()) earlier_ = File::scratch();
  earlier_.write(recent_);
  recent_.clear();
}

void Spool::copy_to(Output& output) const {
  if (earlier_.is_open()) {
    std::string block(kSpoolBytes, '\0');
    std::uint64_t offset = 0;
    while (const std::size_t got = earlier_.read_at(offset, block.data(), block.size())) {
      output.write({block.data(), got});
      offset += got;
    }
  }
  output.write(recent_);
}

}  // namespace dropforge
