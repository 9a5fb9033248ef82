// The page: one HTML file that needs nothing else.
//
// Its data is JSON in script elements that a browser does not run: one with every level's row, by columns,
// and one for each drawn level, which is parsed only when it is looked at. So a large pack opens at once.
// Users' text is never part of a picture there, and the script only ever shows it as text.
#pragma once

#include <string>
#include <vector>

#include "libgen/io/output.hpp"
#include "libgen/view/survey.hpp"

namespace dropforge::view {

/// `command` is the words that view this file again, to which the page adds --level for a level not drawn.
void write_page(const Survey& survey, const std::vector<std::string>& command, Output& output);

}  // namespace dropforge::view
