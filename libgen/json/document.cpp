#include <algorithm>
#include <new>

#include "libgen/io/input_file.hpp"
#include "libgen/json/parsed.hpp"
#include "libgen/json/syntax.hpp"

namespace dropforge::pack {
namespace {

static_assert(JsonDocument::kPadding >= simdjson::SIMDJSON_PADDING);

simdjson::error_code parse(detail::ParsedJson& parsed) {
  // The parser holds only working memory, which a thread's next document uses again, unless it is large.
  thread_local simdjson::dom::parser kept;
  simdjson::dom::parser own;
  std::string& text = parsed.text;
  simdjson::dom::parser& parser = text.size() < (1 << 20) ? kept : own;
  simdjson::error_code error = simdjson::SUCCESS;
  if (parser.capacity() <= text.size())
    error = parser.allocate(text.size() + 1024, JsonDocument::kMaxDepth + 1);
  if (error == simdjson::SUCCESS) {
    const std::size_t size = text.size();
    text.append(JsonDocument::kPadding, ' ');
    error = parser.parse_into_document(parsed.dom, text.data(), size, /*realloc_if_needed=*/false).error();
    text.resize(size);
  }
  if (error == simdjson::MEMALLOC) throw std::bad_alloc();
  return error;
}

}  // namespace

JsonDocument::JsonDocument(std::string text, std::string path, TextPosition start)
    : parsed_(std::make_shared<detail::ParsedJson>()) {
  parsed_->text = std::move(text);
  parsed_->path = std::move(path);
  if (parsed_->text.starts_with("\xef\xbb\xbf")) parsed_->text.erase(0, 3);
  if (parse(*parsed_) == simdjson::SUCCESS) return;
  parsed_->text = strict_json(parsed_->text, start);
  const simdjson::error_code error = parse(*parsed_);
  if (error != simdjson::SUCCESS) throw SyntaxError(start, simdjson::error_message(error));
}

JsonDocument JsonDocument::load(const std::string& file) {
  const InputFile input(file);
  if (input.size() > kMaxValueBytes) throw Error("{}: is larger than {} MiB", file, kMaxValueBytes >> 20);
  try {
    JsonDocument document(input.read_all());
    document.parsed_->file = file;
    return document;
  } catch (const SyntaxError& error) {
    throw Error("{}: {}", file, advice_for_script(file).value_or(error.what()));
  }
}

std::size_t JsonDocument::memory_to_read(std::string_view text) {
  const auto values =
      std::ranges::count_if(text, [](char c) { return c == ',' || c == ':' || c == '[' || c == '{'; });
  return kMemoryPerByte * text.size() + kMemoryPerValue * static_cast<std::size_t>(values);
}

Json JsonDocument::root() const { return parsed_->view(parsed_->dom.root()); }

std::string JsonDocument::compact_text() const {
  const std::string& text = parsed_->text;
  std::string compact(text.size() + kPadding, '\0');
  std::size_t size = 0;
  const simdjson::error_code error = simdjson::minify(text.data(), text.size(), compact.data(), size);
  if (error != simdjson::SUCCESS) throw Error("{}", simdjson::error_message(error));
  compact.resize(size);
  return compact;
}

}  // namespace dropforge::pack
