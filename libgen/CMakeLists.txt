# Each folder is one target, and each library is a list of folders. tests/programs/layout.test.mjs holds the
# includes to the order of docs/architecture.md.
set(tower_folders tower tower/play tower/layouts tower/proof tower/search tower/simulation)
set(column_folders columns columns/rules columns/timed)
set(puzzle_folders puzzle puzzle/moves puzzle/measure puzzle/readings puzzle/reasons puzzle/advice
                   puzzle/generate)
set(file_folders system io json pack/files pack/check pack/generate)

find_package(fmt REQUIRED)

# What every folder is compiled with, and what users' code needs too.
add_library(libgen_usage INTERFACE)
target_include_directories(libgen_usage INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/dropforge>)
target_compile_features(libgen_usage INTERFACE cxx_std_23)
# A fused multiply-add rounds once where the rules round twice, which would change replays.
target_compile_options(libgen_usage INTERFACE -ffp-contract=off)
# fmt/core.h compiles much faster than fmt/format.h in older versions. Newer ones keep fmt::format there only if asked.
if(fmt_VERSION VERSION_GREATER_EQUAL 11)
  target_compile_definitions(libgen_usage INTERFACE FMT_DEPRECATED_HEAVY_CORE)
endif()
target_link_libraries(libgen_usage INTERFACE fmt::fmt)

# embed(OUTPUT SCRIPT INPUT...): the script turns data files into a source file at build time.
function(embed output script)
  add_custom_command(OUTPUT ${output} DEPENDS ${script} ${ARGN} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -P ${CMAKE_CURRENT_SOURCE_DIR}/${script})
endfunction()
set(stage_source ${CMAKE_CURRENT_BINARY_DIR}/drop_puzzles.cpp)
embed(${stage_source} columns/embed_stages.cmake ${PROJECT_SOURCE_DIR}/corpora/drop-puzzles.json)
add_custom_target(libgen_stages DEPENDS ${stage_source})

function(add_sources target)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
  if(NOT EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
endfunction()

# GCC makes vectors of rounding and of choices only if it need not keep floating-point traps. No value changes.
set_source_files_properties(tower/simulation/helix_player.cpp PROPERTIES COMPILE_OPTIONS -fno-trapping-math)

# Both games, compiled apart from libgen so that they run on any processor.
add_library(libgen_rules STATIC ${stage_source})
add_library(dropforge::rules ALIAS libgen_rules)
add_sources(libgen_rules core ${tower_folders} ${column_folders})
add_dependencies(libgen_rules libgen_stages)
target_link_libraries(libgen_rules PUBLIC libgen_usage)
set_target_properties(libgen_rules PROPERTIES OUTPUT_NAME dropforge-rules EXPORT_NAME rules)
if(DROPFORGE_RULES_ONLY)
  return()
endif()
# Its sources are libgen's too, and clang-tidy checks a file once for each command that it finds.
set_target_properties(libgen_rules PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT DROPFORGE_PROGRAMS)
  set_target_properties(libgen_rules PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(TBB REQUIRED)

# For all that includes private headers. The bit boards test and count bits in their innermost loops. Every x86-64
# processor since 2011 has these instructions; ARM64 needs no flag.
add_library(libgen_inside INTERFACE)
target_link_libraries(libgen_inside INTERFACE libgen_usage)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(libgen_inside INTERFACE -msse4.2 -mpopcnt)
endif()

# puzzle/search, once for each layout. -O3 unrolls its vector loops for no gain and doubles its compile time. Boards
# past 16 x 16 are rare, and their planes take longest of all to optimise.
foreach(layout NarrowPlainBoard WidePlainBoard NarrowBoard WideBoard LargestBoard)
  add_library(libgen_${layout} OBJECT)
  add_sources(libgen_${layout} puzzle/search)
  target_link_libraries(libgen_${layout} PRIVATE libgen_inside)
  target_compile_definitions(libgen_${layout} PRIVATE DROPFORGE_LAYOUT=${layout})
  target_compile_options(libgen_${layout} PRIVATE $<$<CONFIG:Release>:-O$<IF:$<STREQUAL:${layout},LargestBoard>,1,2>>)
  list(APPEND search_objects $<TARGET_OBJECTS:libgen_${layout}>)
endforeach()

# add_archive(NAME FOLDER...). The folder pack/check is the target libgen_pack_check.
function(add_archive name)
  add_library(${name} STATIC)
  target_link_libraries(${name} PUBLIC libgen_usage PRIVATE TBB::tbb simdjson::simdjson)
  foreach(folder core ${file_folders} ${ARGN})
    string(REPLACE / _ target libgen_${folder})
    if(NOT TARGET ${target})
      add_library(${target} OBJECT)
      add_sources(${target} ${folder})
      target_link_libraries(${target} PRIVATE libgen_inside)
    endif()
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:${target}>)
  endforeach()
  if(puzzle IN_LIST ARGN)
    target_sources(${name} PRIVATE ${search_objects})
  endif()
endfunction()

# A program for one game builds without the other.
set(for_towers ${tower_folders} pack/towers)
set(for_puzzles ${column_folders} ${puzzle_folders} pack/stages pack/solve view/text)
set(for_both ${for_towers} ${for_puzzles} pack/verify pack/select pack/mend pack/join pack/build)
foreach(part for_towers for_puzzles for_both)
  add_archive(libgen_${part} ${${part}})
  set_target_properties(libgen_${part} PROPERTIES EXCLUDE_FROM_ALL ON)
endforeach()
add_archive(libgen ${for_both} view view/drawing view/play)
add_library(dropforge::libgen ALIAS libgen)
set_target_properties(libgen PROPERTIES OUTPUT_NAME dropforge)

target_link_libraries(libgen_system PRIVATE TBB::tbb)
target_link_libraries(libgen_json PRIVATE nlohmann_json::nlohmann_json simdjson::simdjson)
target_sources(libgen_columns PRIVATE ${stage_source})
add_dependencies(libgen_columns libgen_stages)

file(GLOB view_assets CONFIGURE_DEPENDS view/page/* view/drawing/art.svg)
embed(${CMAKE_CURRENT_BINARY_DIR}/view_assets.cpp view/embed_assets.cmake ${view_assets})
target_sources(libgen_view_drawing PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/view_assets.cpp)
