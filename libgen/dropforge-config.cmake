# Read by find_package(dropforge). It gives dropforge::rules, which needs only fmt, and dropforge::libgen, unless
# COMPONENTS names the rules alone.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
include(${CMAKE_CURRENT_LIST_DIR}/dropforge-rules.cmake)
if(NOT "${dropforge_FIND_COMPONENTS}" STREQUAL rules AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/dropforge-libgen.cmake)
  find_dependency(simdjson)
  find_dependency(TBB)
  include(${CMAKE_CURRENT_LIST_DIR}/dropforge-libgen.cmake)
endif()
