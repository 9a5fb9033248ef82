# Writes the definition of drop_puzzles() from its pack: cmake -DOUTPUT=FILE -P embed_stages.cmake
cmake_minimum_required(VERSION 4.4)

# JSON arrays of numbers and plain strings are C++ initialisers but for their brackets and null.
function(initialiser_of result stage key)
  string(JSON text GET "${stage}" ${key})
  string(REPLACE "[" "{" text "${text}")
  string(REPLACE "]" "}" text "${text}")
  string(REPLACE " null" " std::nullopt" text "${text}")
  string(REGEX REPLACE "\n *" " " text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

file(READ ${CMAKE_CURRENT_LIST_DIR}/../../corpora/drop-puzzles.json pack)
string(JSON count LENGTH "${pack}" stages)
math(EXPR last "${count} - 1")
set(entries "")
foreach(index RANGE ${last})
  string(JSON stage GET "${pack}" stages ${index})
  string(JSON name GET "${stage}" name)
  string(JSON par GET "${stage}" par)
  initialiser_of(board "${stage}" board)
  initialiser_of(solution "${stage}" solution)
  string(APPEND entries "      {{R\"name(${name})name\", std::vector<std::string>(Rows${board})}, ${par}, ${solution}},\n")
endforeach()

file(WRITE "${OUTPUT}" "// Generated from corpora/drop-puzzles.json.
#include \"libgen/columns/drop_puzzles.hpp\"

namespace dropforge::columns {

const std::vector<DropPuzzle>& drop_puzzles() {
  using Rows = std::initializer_list<std::string>;
  static const std::vector<DropPuzzle> stages = {
${entries}  };
  return stages;
}

}  // namespace dropforge::columns
")
