find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(libgen STATIC ${sources})
add_library(dropforge::libgen ALIAS libgen)
set_target_properties(libgen PROPERTIES OUTPUT_NAME dropforge POSITION_INDEPENDENT_CODE ON)
target_include_directories(libgen PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(libgen PUBLIC cxx_std_20)
# A fused multiply-add rounds once where the rules round twice, which would change replays.
target_compile_options(libgen PUBLIC -ffp-contract=off PRIVATE -fno-semantic-interposition)
target_link_libraries(libgen PUBLIC fmt::fmt nlohmann_json::nlohmann_json TBB::tbb)

# A module's own build steps, such as generated sources.
file(GLOB module_steps CONFIGURE_DEPENDS */module.cmake)
foreach(steps IN LISTS module_steps)
  include(${steps})
endforeach()
