// The files that the build embeds; see embed_assets.cmake.
#pragma once

#include <string_view>

namespace dropforge::view {

/// The <defs> of art.svg, which every picture refers to.
extern const std::string_view kArt;

extern const std::string_view kPageStyle;
extern const std::string_view kPageBody;
extern const std::string_view kPageScript;

}  // namespace dropforge::view
