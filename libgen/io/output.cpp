#include "libgen/io/output.hpp"

#include <filesystem>

#include "libgen/core/error.hpp"

namespace dropforge {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBufferBytes = std::size_t{32} << 10;
constexpr std::size_t kSpoolBytes = std::size_t{1} << 20;

/// Where a chain of symbolic links ends, whether or not a file is there. Nothing if it leads to an open
/// descriptor, as /dev/stdout does: replacing the file behind one would cut its owner off from it.
std::optional<fs::path> end_of_links(fs::path path) {
  std::error_code error;
  while (fs::is_symlink(path, error)) {
    const fs::path folder = fs::canonical(fs::absolute(path).parent_path());
    if (folder.native().starts_with("/proc/")) return std::nullopt;
    path = folder / fs::read_symlink(path);
  }
  return path;
}

}  // namespace

Output::Output(const std::string& path, Existing existing)
    : name_(path == "-" ? "standard output" : path), existing_(existing) {
  if (path.empty()) throw Error("the name of the output file is empty");
  std::error_code error;
  const fs::file_status old = path == "-" ? fs::file_status(fs::file_type::fifo) : fs::status(path, error);
  const bool exists = fs::exists(old);
  // A loop of links ends here too.
  if (error && error != std::errc::no_such_file_or_directory)
    throw Error("{}: cannot write: {}", name_, error.message());
  const std::optional<fs::path> target =
      exists && !fs::is_regular_file(old) ? std::nullopt : end_of_links(path);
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
