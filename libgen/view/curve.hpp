// The curve of a campaign that level-pack build made: each level's target beside its measure, world by world.
#pragma once

#include "libgen/pack/level_file.hpp"
#include "libgen/view/drawing/picture.hpp"

namespace dropforge::view {

/// Of all the file's levels, from what they record. Empty unless the first has a `world`, and some have a
/// `target`.
Picture draw_curve(const pack::LevelFile& file);

}  // namespace dropforge::view
