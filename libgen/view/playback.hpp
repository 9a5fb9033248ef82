// A drawn level as the page takes it: its pictures, and where their parts are in every frame.
// page/tower.js and page/stage.js have the types of this JSON.
#pragma once

#include <string>

#include "libgen/view/survey.hpp"

namespace dropforge::view {

/// As the Picture of page/dom.js.
void write_picture(pack::JsonWriter& out, const Picture& picture);

std::string playback_json(const DrawnLevel& level);

}  // namespace dropforge::view
