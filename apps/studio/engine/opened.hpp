// A file as the studio holds it: where each level lies in its text, and what each is played under.
//
// A level's text and its `around` are all that any other call needs (draft.hpp), so an edit or a proof costs
// the same in a pack of any size.
#pragma once

#include <string>

#include "libgen/json/json.hpp"
#include "libgen/json/writer.hpp"
#include "libgen/pack/level_file.hpp"

namespace dropforge::studio {

/// Throws, naming the file, unless it has levels and what they share is valid. `given` is as in given.hpp.
pack::LevelFile open_levels(const std::string& name, std::string text, const pack::Json& given);

/// The page holds text, and would save any other byte as U+FFFD.
void require_utf8(const pack::LevelFile& file);
/// In UTF-16 code units, as JavaScript counts.
std::size_t length_in_page(std::string_view text);

/// The members of the Opened of page/work.js.
void write_opened(pack::JsonWriter& out, const pack::LevelFile& file, const pack::Json& given);

}  // namespace dropforge::studio
