// Tells a level from the objects that group levels, and from other people's JSON, without parsing it.
//
// One common key, such as the `config` of a package.json or the `layers` of a tile map, makes no level. Keys
// that go together do, and so does one that holds what only a level would. A near miss of a key counts as the
// key, so that a misspelt level is found, and then refused by its reader.
#pragma once

#include <span>

#include "libgen/json/scanner.hpp"

namespace dropforge::pack {

enum class Likeness : std::uint8_t {
  none,
  broken_level,  ///< A level with a key missing, unless levels are found inside it.
  stage,
  tower,
  drop_config,
  pack,  ///< Its `format` is ours.
};

/// `in_level_list`: the object is an item of `levels` or `stages`, which counts as one key more. It leaves
/// the scanner anywhere.
Likeness likeness_of(std::span<const RawMember> members, bool in_level_list, Scanner& scanner);

/// Equal, or so but for letter case or one typo.
bool resembles(std::string_view key, std::string_view ours);

}  // namespace dropforge::pack
