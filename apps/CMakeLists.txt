find_package(CLI11 REQUIRED)

# apps/puzzle_solve.cpp becomes the program puzzle-solve.
file(GLOB mains CONFIGURE_DEPENDS *.cpp)
foreach(main IN LISTS mains)
  cmake_path(GET main STEM stem)
  string(REPLACE _ - program ${stem})
  add_executable(${program} ${main})
  target_link_libraries(${program} PRIVATE libgen CLI11::CLI11)
endforeach()
