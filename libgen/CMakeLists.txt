find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(TBB REQUIRED)

# What every part of libgen is compiled with, and what its users need too.
add_library(libgen_usage INTERFACE)
target_include_directories(libgen_usage INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                                  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/dropforge>)
target_compile_features(libgen_usage INTERFACE cxx_std_20)
# A fused multiply-add rounds once where the rules round twice, which would change replays.
target_compile_options(libgen_usage INTERFACE -ffp-contract=off)
# The bit boards test and count bits in their innermost loops. Every x86-64 processor since 2011 has these
# instructions; ARM64 needs no flag.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(libgen_usage INTERFACE -msse4.2 -mpopcnt)
endif()
# fmt/core.h compiles much faster than fmt/format.h in older versions. Newer ones keep fmt::format there only if asked.
if(fmt_VERSION VERSION_GREATER_EQUAL 11)
  target_compile_definitions(libgen_usage INTERFACE FMT_DEPRECATED_HEAVY_CORE)
endif()
target_link_libraries(libgen_usage INTERFACE fmt::fmt TBB::tbb $<LINK_ONLY:simdjson::simdjson>)

# libgen is compiled in parts, so that a program for one game builds without the other.
file(GLOB_RECURSE unclaimed CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
macro(add_part part pattern)
  set(sources ${unclaimed})
  list(FILTER sources INCLUDE REGEX "^(${pattern})")
  list(FILTER unclaimed EXCLUDE REGEX "^(${pattern})")
  add_library(${part} OBJECT ${sources})
  set_target_properties(${part} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${part} PRIVATE -fno-semantic-interposition)
  target_link_libraries(${part} PRIVATE libgen_usage nlohmann_json::nlohmann_json simdjson::simdjson)
endmacro()
add_part(libgen_towers "tower/|pack/tower_")
add_part(libgen_puzzles "columns/|puzzle/|pack/stage_|pack/drop_|view/board_text")
add_part(libgen_both "pack/verify|pack/select")
add_part(libgen_base "core/|pack/")

function(add_archive name)
  add_library(${name} STATIC)
  foreach(part IN LISTS ARGN)
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:${part}>)
  endforeach()
  target_link_libraries(${name} PUBLIC libgen_usage)
endfunction()
add_archive(libgen_for_towers libgen_base libgen_towers)
add_archive(libgen_for_puzzles libgen_base libgen_puzzles)
add_archive(libgen_for_both libgen_base libgen_towers libgen_puzzles libgen_both)
set_target_properties(libgen_for_towers libgen_for_puzzles libgen_for_both PROPERTIES EXCLUDE_FROM_ALL ON)

add_archive(libgen libgen_base libgen_towers libgen_puzzles libgen_both)
add_library(dropforge::libgen ALIAS libgen)
target_sources(libgen PRIVATE ${unclaimed})
set_target_properties(libgen PROPERTIES OUTPUT_NAME dropforge POSITION_INDEPENDENT_CODE ON)

# A module's own build steps, such as generated sources.
file(GLOB module_steps CONFIGURE_DEPENDS */module.cmake)
foreach(steps IN LISTS module_steps)
  include(${steps})
endforeach()
