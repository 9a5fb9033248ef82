# The flags and the libraries of the WebAssembly build, which scripts/npm-package configures.
set(DROPFORGE_SOURCES "" CACHE PATH "Holds the source tree of each library")

# Everything is compiled once, for threads. The library links the same objects without shared memory.
add_compile_options(-pthread -msimd128 -fwasm-exceptions)
add_link_options(-fwasm-exceptions)

# provide(PACKAGE TARGET INCLUDE_FOLDER [SOURCE...]): find_package(PACKAGE) then finds this target.
function(provide package target headers)
  set(name third_party_${package})
  if(ARGN)
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
    target_compile_options(${name} PRIVATE -w -O2)
    target_include_directories(${name} SYSTEM PUBLIC ${headers})
  else()
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${headers})
  endif()
  add_library(${target} ALIAS ${name})
  file(CONFIGURE OUTPUT ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake CONTENT "")
endfunction()

set(from ${DROPFORGE_SOURCES})
provide(CLI11 CLI11::CLI11 ${from}/cli11/include)
provide(nlohmann_json nlohmann_json::nlohmann_json ${from}/nlohmann-json3/include)
provide(fmt fmt::fmt ${from}/fmtlib/include ${from}/fmtlib/src/format.cc)
provide(simdjson simdjson::simdjson ${from}/simdjson/singleheader ${from}/simdjson/singleheader/simdjson.cpp)
file(GLOB tbb_sources ${from}/onetbb/src/tbb/*.cpp)
provide(TBB TBB::tbb ${from}/onetbb/include ${tbb_sources})

target_compile_definitions(third_party_fmt PUBLIC FMT_DEPRECATED_HEAVY_CORE)
target_compile_definitions(third_party_simdjson PUBLIC SIMDJSON_NO_PORTABILITY_WARNING)
target_compile_definitions(third_party_TBB PRIVATE __TBB_BUILD __TBB_DYNAMIC_LOAD_ENABLED=0 __TBB_WEAK_SYMBOLS_PRESENT=0
                                                   __TBB_SOURCE_DIRECTLY_INCLUDED=1 __TBB_RESUMABLE_TASKS_USE_THREADS=1)
set_target_properties(third_party_TBB third_party_simdjson PROPERTIES CXX_STANDARD 17)
