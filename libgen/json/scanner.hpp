// Walks the text of a JSON file and skips whole values, knowing only strings, comments and brackets.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "libgen/io/input_file.hpp"
#include "libgen/json/json.hpp"

namespace dropforge::pack {

/// The text of one value in a file.
struct Extent {
  std::uint64_t offset = 0;
  std::uint32_t size = 0;
  std::uint32_t line = 1;
  std::uint64_t column = 1;
};

/// Reads the text with the spare capacity that JsonDocument likes.
std::string read_extent(const InputFile& input, const Extent& extent);

/// A member of an object that has not been parsed.
struct RawMember {
  std::string key;
  std::uint64_t key_offset = 0;
  Extent value;
  int first = 0;  ///< The value's first byte.
};

class Scanner {
 public:
  static constexpr int kEnd = -1;

  /// Starts after the byte-order mark, if there is one.
  explicit Scanner(const InputFile& input);

  /// Skips spaces and comments, and gives the byte after them, or kEnd.
  int next_token();
  /// Steps over the next token if it is `punctuation`.
  bool take(char punctuation);
  /// take(','), which refuses a comma before a closing bracket.
  bool take_comma();
  /// Skips the value that comes next.
  Extent skip_value();

  /// Walks the array that comes next. `visit()` must take each item.
  template <class Visit>
  void for_each_item(Visit visit) {
    take('[');
    if (take(']')) return;
    do visit();
    while (take_comma());
    if (!take(']')) expected("',' or ']'");
  }

  /// Walks the object that comes next. `visit(member)` must take each value, whose size is not known yet.
  template <class Visit>
  void for_each_member(Visit visit) {
    take('{');
    if (take('}')) return;
    do visit(take_key());
    while (take_comma());
    if (!take('}')) expected("',' or '}'");
  }

  std::vector<RawMember> members_at(const Extent& object);
  /// Of a string that has been skipped.
  std::string string_at(const Extent& string);
  std::string text_at(const Extent& value) const;

  /// The place of the next byte, as an extent of no size.
  Extent here() const { return {offset(), 0, static_cast<std::uint32_t>(line_), position().column}; }
  void seek(const Extent& place);

  bool saw_comment() const { return saw_comment_; }
  TextPosition position() const { return {line_, offset() - line_offset_ + 1}; }
  /// Throws a SyntaxError that says what stands here instead.
  [[noreturn]] void expected(std::string_view what);

 private:
  std::uint64_t offset() const { return block_offset_ + at_; }
  int peek() { return at_ < block_.size() || refill() ? static_cast<unsigned char>(block_[at_]) : kEnd; }
  RawMember take_key();
  bool refill();
  void step();
  void skip_comment();
  /// Skips a string, array or object. False where the text cannot be JSON.
  bool skip_enclosed(std::uint64_t end_offset);
  void skip_strides(int& depth, bool& in_string);
  [[noreturn]] void fail_in(const Extent& value);

  const InputFile& input_;
  std::string block_;
  std::size_t at_ = 0;
  std::uint64_t block_offset_ = 0;
  std::uint64_t line_ = 1;
  std::uint64_t line_offset_ = 0;
  bool saw_comment_ = false;
};

}  // namespace dropforge::pack
