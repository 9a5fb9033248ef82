// The first pass over a file: finds where each level's text lies, without parsing it.
//
// A file is an object or an array. The items of a top-level array, or of an object's `levels` or `stages`
// array, are skipped by counting brackets outside strings and comments, 64 bytes at a time. Their syntax is
// checked when they are parsed, in parallel, so a slip inside one level spoils that level alone. The pass
// holds one block of the file.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "libgen/core/input_file.hpp"
#include "libgen/pack/json.hpp"

namespace dropforge::pack {

/// The text of one value in a file.
struct Extent {
  std::uint64_t offset = 0;
  std::uint32_t size = 0;
  std::uint32_t line = 1;
  std::uint64_t column = 1;
};

struct Outline {
  struct Member {
    std::string key;
    Extent value;          ///< Unset for a list.
    bool is_list = false;  ///< It is the array that `items` describes.
  };

  enum class Top : std::uint8_t { object, array, scalar };

  Top top = Top::scalar;
  TextPosition start;           ///< Of the top-level value.
  std::vector<Member> members;  ///< Of an object.
  std::deque<Extent> items;
};

/// Throws a SyntaxError if the file has no such outline, or passes a limit.
Outline read_outline(const InputFile& input);

/// Reads the text with the spare capacity that JsonDocument likes.
std::string read_extent(const InputFile& input, const Extent& extent);

}  // namespace dropforge::pack
