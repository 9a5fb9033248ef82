// SVG files: one level with its solution, or a contact sheet of several.
#pragma once

#include <string>

#include "libgen/view/survey.hpp"

namespace dropforge::view {

/// The survey's drawn levels, of which there must be some.
std::string svg_of(const Survey& survey);

}  // namespace dropforge::view
