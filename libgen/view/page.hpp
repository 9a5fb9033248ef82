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

/// The words of two commands that a page offers for levels that it has not drawn.
struct PageCommands {
  std::vector<std::string> same_files;  ///< To which the page adds --level and -o.
  std::vector<std::string> draw_all;
};

void write_page(const Survey& survey, const PageCommands& commands, Output& output);

}  // namespace dropforge::view
