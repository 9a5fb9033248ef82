#include "libgen/io/input_file.hpp"

#include "libgen/core/error.hpp"
#include "libgen/system/modules.hpp"

namespace dropforge {
namespace {

constexpr std::size_t kLargestInMemory = std::size_t{128} << 10;

}  // namespace

InputFile::InputFile(const std::string& path) : name_(path) {
  File source = File::open_to_read(file_behind(path));
  if (auto json = module_named_by(path).and_then(exported_json)) {
    *this = from_text(path, std::move(*json));
    return;
  }
  const std::optional<std::uint64_t> known_size = source.seekable_size();
  if (known_size && *known_size >= kLargestInMemory) {
    size_ = *known_size;
    file_ = std::move(source);
    return;
  }
  text_.resize(known_size.value_or(kLargestInMemory));
  text_.resize(source.read(text_.data(), text_.size()));
  size_ = text_.size();
  if (size_ < kLargestInMemory) return;

  // No JSON holds a zero byte. Stopping at one keeps an endless device from filling the disk.
  file_ = File::scratch();
  for (size_ = 0; !text_.empty(); text_.resize(source.read(text_.data(), text_.size()))) {
    file_.write(text_);
    size_ += text_.size();
    if (text_.contains('\0')) break;
  }
}

InputFile InputFile::from_text(std::string name, std::string text) {
  InputFile input;
  input.name_ = std::move(name);
  input.size_ = text.size();
  input.text_ = std::move(text);
  return input;
}

void InputFile::read(std::uint64_t offset, char* into, std::size_t bytes) const {
  const std::size_t got =
      file_.is_open() ? file_.read_at(offset, into, bytes) : text_.copy(into, bytes, offset);
  if (got < bytes) throw Error("{}: the file changed while it was being read", name_);
}

std::string InputFile::read_all() const {
  std::string text(size_, '\0');
  read(0, text.data(), text.size());
  return text;
}

}  // namespace dropforge
