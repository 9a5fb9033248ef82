// The first pass over a file: finds every level in it, however the game groups them, without parsing any.
//
// It reads the keys of each object, and skips their values by counting brackets. An object that is a level is
// not entered, so its extra fields stay the game's own. A level's syntax is checked when it is parsed, so a
// slip inside one spoils that level alone. The pass holds one block of the file, and reads a `levels` or
// `stages` array, or an array that is the whole file, only once and at any length.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "libgen/pack/files/level_signs.hpp"

namespace dropforge::pack {

constexpr bool is_list_key(std::string_view key) { return key == "levels" || key == "stages"; }

struct Outline {
  static constexpr std::uint32_t kNone = UINT32_MAX;

  struct Member : RawMember {
    bool holds_levels = false;
    std::uint32_t items = 0;  ///< Of a list.

    bool is_list() const { return first == '[' && is_list_key(key); }
  };

  /// An object or array with levels in it, at any depth. It comes after the one that holds it.
  struct Holder {
    std::uint32_t parent = kNone;
    std::string path;
    bool is_array = false;
    std::uint64_t offset = 0;  ///< Of its opening bracket.
    Likeness likeness = Likeness::none;
    std::vector<Member> members;
  };

  struct Place {
    Extent text;
    std::uint32_t holder = kNone;  ///< kNone for a level that is the whole file.
    std::uint32_t step = kNone;    ///< Its place in the holder, or kNone for a DropConfig that is its own.
    std::uint64_t label_hash = 0;  ///< 0 for a level with no name or seed.
  };

  std::deque<Holder> holders;
  std::deque<Place> levels;  ///< In the order of the file.

  bool empty() const { return holders.empty() && levels.empty(); }
  /// Such as `worlds[0].stages[2]`.
  std::string path_of(const Place& level) const;
};

/// A level's own name, or else "seed 7", or else nothing.
std::string label_of(std::string_view name, std::optional<double> seed);

/// Throws a SyntaxError if the file has no outline, or passes a limit.
Outline read_outline(const InputFile& input);

}  // namespace dropforge::pack
