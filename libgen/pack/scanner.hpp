// Walks the text of a JSON file and skips whole values, knowing only strings, comments and brackets.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "libgen/core/input_file.hpp"
#include "libgen/pack/outline.hpp"

namespace dropforge::pack {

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

  TextPosition position() const { return {line_, offset() - line_offset_ + 1}; }
  /// Throws a SyntaxError that says what stands here instead.
  [[noreturn]] void expected(std::string_view what);

 private:
  std::uint64_t offset() const { return block_offset_ + at_; }
  int peek() { return at_ < block_.size() || refill() ? static_cast<unsigned char>(block_[at_]) : kEnd; }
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
};

}  // namespace dropforge::pack
