# Writes the definitions of assets.hpp: cmake -DOUTPUT=FILE -P embed_assets.cmake
cmake_minimum_required(VERSION 4.4)
set(here ${CMAKE_CURRENT_LIST_DIR})

# A page that is one file cannot import, so the modules are joined, each after those that it uses. Their
# top-level names must therefore differ.
set(script "")
foreach(module dom levels address filter histograms listing player tower stage viewer main)
  file(READ ${here}/page/${module}.js text)
  string(REGEX REPLACE "\nimport [^\n]*" "" text "${text}")
  string(APPEND script "${text}")
endforeach()

file(READ ${here}/page/shared.css shared_style)
file(READ ${here}/page/page.css style)
string(PREPEND style "${shared_style}")
file(READ ${here}/page/body.html body)
file(READ ${here}/page/player.html player)
string(REPLACE "<!--player-->" "${player}" body "${body}")

file(READ ${here}/drawing/art.svg art)
string(REGEX MATCH "<defs>.*</defs>" art "${art}")
string(REGEX REPLACE "<!--[^>]*-->" "" art "${art}")
string(REGEX REPLACE ">[ \r\n]+<" "><" art "${art}")

file(WRITE "${OUTPUT}" "// Generated from the files of libgen/view.
#include \"libgen/view/drawing/assets.hpp\"

namespace dropforge::view {

const std::string_view kArt = R\"asset(${art})asset\";
const std::string_view kPageStyle = R\"asset(${style})asset\";
const std::string_view kPageBody = R\"asset(${body})asset\";
const std::string_view kPageScript = R\"asset(${script})asset\";

}  // namespace dropforge::view
")
