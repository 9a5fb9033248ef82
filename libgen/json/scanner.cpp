#include "libgen/json/scanner.hpp"

#include <algorithm>
#include <bit>

#include "libgen/core/text.hpp"
#include "libgen/json/byte_masks.hpp"
#include "libgen/json/syntax.hpp"

namespace dropforge::pack {
namespace {

/// Small enough to stay in cache between the read and the scan.
constexpr std::uint64_t kBlockBytes = 128 << 10;

bool is_space(int c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }
bool opens(int c) { return c == '{' || c == '['; }
bool closes(int c) { return c == '}' || c == ']'; }
bool ends_word(int c) { return c <= ' ' || c == ',' || c == '/' || closes(c); }

}  // namespace

Scanner::Scanner(const InputFile& input) : input_(input) {
  refill();
  if (block_.starts_with("\xef\xbb\xbf")) line_offset_ = at_ = 3;
  if (block_.starts_with("\xff\xfe") || block_.starts_with("\xfe\xff")) {
    throw SyntaxError({}, "the file is UTF-16; save it as UTF-8");
  }
}

bool Scanner::refill() {
  block_offset_ = offset();
  at_ = 0;
  block_.resize(std::min(kBlockBytes, input_.size() - block_offset_));
  input_.read(block_offset_, block_.data(), block_.size());
  return !block_.empty();
}

void Scanner::seek(const Extent& place) {
  if (place.offset < block_offset_ || place.offset > block_offset_ + block_.size()) {
    block_offset_ = place.offset;
    block_.clear();
  }
  at_ = place.offset - block_offset_;
  line_ = place.line;
  line_offset_ = place.offset - (place.column - 1);
}

std::string read_extent(const InputFile& input, const Extent& extent) {
  std::string text;
  text.reserve(extent.size + JsonDocument::kPadding);
  text.resize(extent.size);
  input.read(extent.offset, text.data(), text.size());
  return text;
}

std::string Scanner::text_at(const Extent& value) const {
  const bool in_block =
      value.offset >= block_offset_ && value.offset + value.size <= block_offset_ + block_.size();
  return in_block ? block_.substr(value.offset - block_offset_, value.size) : read_extent(input_, value);
}

std::string Scanner::string_at(const Extent& string) {
  std::string text = text_at({string.offset + 1, string.size - 2});
  if (std::ranges::all_of(text, [](unsigned char c) { return c >= ' ' && c < 0x80 && c != '\\'; }))
    return text;
  return std::string(JsonDocument(text_at(string), {}, {string.line, string.column}).root().string());
}

RawMember Scanner::take_key() {
  if (next_token() != '"') expected("a key in double quotes");
  const Extent key = skip_value();
  RawMember member{string_at(key), key.offset};
  if (!take(':')) expected("':'");
  member.first = next_token();
  member.value = here();
  return member;
}

std::vector<RawMember> Scanner::members_at(const Extent& object) {
  seek(object);
  std::vector<RawMember> members;
  for_each_member([&](RawMember member) {
    member.value = skip_value();
    if (members.size() < kMaxKeysInObject) members.push_back(std::move(member));
  });
  return members;
}

void Scanner::step() {
  if (block_[at_++] != '\n') return;
  ++line_;
  line_offset_ = offset();
}

int Scanner::next_token() {
  for (int c = peek();; c = peek()) {
    if (c == '/') {
      skip_comment();
    } else if (is_space(c)) {
      step();
    } else {
      return c;
    }
  }
}

bool Scanner::take(char punctuation) {
  if (next_token() != punctuation) return false;
  step();
  return true;
}

bool Scanner::take_comma() {
  next_token();
  const TextPosition comma = position();
  if (!take(',')) return false;
  if (closes(next_token())) throw SyntaxError(comma, kTrailingComma);
  return true;
}

void Scanner::expected(std::string_view what) {
  const int c = next_token();
  const std::string found =
      c == kEnd ? "the end of the file" : in_quotes(std::string(1, static_cast<char>(c)));
  throw SyntaxError(position(), fmt::format("expected {}, but found {}", what, found));
}

void Scanner::skip_comment() {
  const TextPosition start = position();
  saw_comment_ = true;
  step();
  if (peek() == '/') {
    while (peek() != '\n' && peek() != '\r' && peek() > 0) step();
    return;
  }
  if (peek() != '*') throw SyntaxError(start, "a comment starts with // or /*");
  step();
  for (int previous = 0, c = peek(); c > 0; previous = c, c = peek()) {
    step();
    if (previous == '*' && c == '/') return;
  }
  throw SyntaxError(start, "this comment never ends");
}

Extent Scanner::skip_value() {
  const int first = next_token();
  if (ends_word(first) || first >= 0x80) expected("a value");
  Extent value = here();
  const std::uint64_t end_offset = value.offset + kMaxValueBytes;
  bool whole = true;
  if (opens(first) || first == '"') {
    whole = skip_enclosed(end_offset);
  } else {
    while (!ends_word(peek()) && offset() <= end_offset) step();
  }
  if (offset() > end_offset) {
    throw SyntaxError({value.line, value.column},
                      fmt::format("this value is over {} MiB long", kMaxValueBytes >> 20));
  }
  value.size = static_cast<std::uint32_t>(offset() - value.offset);
  if (!whole) fail_in(value);
  return value;
}

/// The parser finds the first fault, which may lie well before the place where the brackets went wrong.
void Scanner::fail_in(const Extent& value) {
  strict_json(read_extent(input_, value), {value.line, value.column});
  throw SyntaxError({value.line, value.column}, "this value never ends");
}

bool Scanner::skip_enclosed(std::uint64_t end_offset) {
  int depth = 0;
  bool in_string = false;
  while (offset() <= end_offset) {
    if (depth > 0) skip_strides(depth, in_string);
    const int c = peek();
    if (c == kEnd) return false;
    if (c == '/' && !in_string) {
      skip_comment();
      continue;
    }
    step();
    if (c == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (c == '\n') return false;
      if (c == '\\' && peek() != kEnd) step();
    } else {
      depth += opens(c) ? 1 : closes(c) ? -1 : 0;
      if (depth > JsonDocument::kMaxDepth) return false;
    }
    if (depth == 0 && !in_string) return true;
  }
  return false;
}

/// The same walk in strides of 64 bytes. It stops before a byte that is not routine, and leaves that to
/// skip_enclosed(): the last bracket, one too many, a comment, a line break in a string, or a block's tail.
void Scanner::skip_strides(int& depth, bool& in_string) {
  while (at_ + ByteMasks::kBytes < block_.size()) {
    const char* text = block_.data() + at_;
    ByteMasks masks(text);
    int stride = ByteMasks::kBytes;
    std::uint64_t marks = masks.brackets;
    for (std::uint64_t rare = masks.rare; rare != 0; rare &= rare - 1) {
      const int i = std::countr_zero(rare);
      const std::uint64_t bit = std::uint64_t{1} << i;
      if (text[i] != '\\') {
        marks |= bit;
      } else if (i == ByteMasks::kBytes - 1) {
        --stride;  // What it escapes lies beyond the masks, so the next stride starts with it.
      } else if (text[i + 1] == '"' || text[i + 1] == '\\') {
        masks.quotes &= ~(bit << 1);
        rare &= ~(bit << 1);
      }
    }
    const std::uint64_t strings = running_parity(masks.quotes) ^ (in_string ? ~std::uint64_t{0} : 0);
    for (marks &= ~(strings & masks.brackets); marks != 0; marks &= marks - 1) {
      const int i = std::countr_zero(marks);
      const bool quoted = (strings >> i & 1) != 0;
      bool routine = quoted == (text[i] == '/');
      if ((masks.brackets >> i & 1) != 0) {
        const int next_depth = depth + (text[i] & 2) - 1;  // That bit is set in `[` and `{` alone.
        routine = next_depth > 0 && next_depth <= JsonDocument::kMaxDepth;
        if (routine) depth = next_depth;
      } else if (routine && text[i] == '\n') {
        ++line_;
        line_offset_ = offset() + i + 1;
      }
      if (!routine) {
        at_ += i;
        in_string = quoted;
        return;
      }
    }
    at_ += stride;
    in_string = (strings >> 63) != 0;
  }
}

}  // namespace dropforge::pack
