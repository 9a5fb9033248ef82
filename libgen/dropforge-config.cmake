# Read by find_package(dropforge), which gives the target dropforge::libgen.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(simdjson)
find_dependency(TBB)
include(${CMAKE_CURRENT_LIST_DIR}/dropforge-targets.cmake)
