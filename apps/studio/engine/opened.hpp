// A file as the studio holds it: the text of each level, the text between them, and what each is played
// under.
//
// The pieces join to give the file again, byte for byte. A level and its `around` are all that any other call
// needs (draft.hpp), so an edit or a proof costs the same in a pack of any size.
#pragma once

#include <string>

#include "libgen/json/json.hpp"
#include "libgen/pack/level_file.hpp"

namespace dropforge::studio {

/// Throws, naming the file, unless it has levels and what they share is valid. `given` is as in given.hpp.
pack::LevelFile open_levels(const std::string& name, std::string text, const pack::Json& given);

/// As the Opened of page/work.js.
std::string opened_json(const pack::LevelFile& file, const pack::Json& given);

}  // namespace dropforge::studio
