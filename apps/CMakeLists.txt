find_package(CLI11 REQUIRED)

file(GLOB common CONFIGURE_DEPENDS common/*.cpp)
add_library(app_common STATIC ${common})
target_link_libraries(app_common PUBLIC libgen_inside PRIVATE CLI11::CLI11)
target_compile_definitions(app_common PRIVATE DROPFORGE_VERSION="${PROJECT_VERSION}")
# Parsing flags takes microseconds either way, and this halves the time to compile CLI11.
target_compile_options(app_common PRIVATE -O1)

file(GLOB mains CONFIGURE_DEPENDS *.cpp)
if(EMSCRIPTEN)
  add_subdirectory(npm)
  return()
endif()

# The parts of libgen that a program needs, where that is not all of them.
set(towergen_needs libgen_for_towers)
set(puzzlegen_needs libgen_for_puzzles)
set(puzzle_solve_needs libgen_for_puzzles)
set(level_verify_needs libgen_for_both)
set(level_pack_needs libgen_for_both)

# apps/puzzle_solve.cpp becomes the program puzzle-solve.
foreach(main IN LISTS mains)
  cmake_path(GET main STEM stem)
  string(REPLACE _ - program ${stem})
  if(NOT DEFINED ${stem}_needs)
    set(${stem}_needs libgen)
  endif()
  add_executable(${program} ${main})
  target_link_libraries(${program} PRIVATE app_common ${${stem}_needs})
  # Installed programs still find libraries that are not the system's, such as conda's.
  set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  set_property(GLOBAL APPEND PROPERTY DROPFORGE_PROGRAM_TARGETS ${program})
endforeach()
