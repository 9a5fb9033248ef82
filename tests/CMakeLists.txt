find_package(Catch2 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(test_support STATIC support/main.cpp)
target_link_libraries(test_support PUBLIC libgen_inside nlohmann_json::nlohmann_json Catch2::Catch2)
target_compile_definitions(test_support PUBLIC DROPFORGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               DROPFORGE_CATCH_MAJOR=${Catch2_VERSION_MAJOR})
# Test code gains nothing from full optimisation, which triples its compile time.
target_compile_options(test_support PUBLIC -O1)

# One test program for each module of libgen: tests/tower/*.cpp becomes test-tower.
set(core_needs libgen_for_towers)
set(tower_needs libgen_for_towers)
set(columns_needs libgen_for_puzzles)
set(puzzle_needs libgen_for_puzzles)
set(pack_needs libgen_for_both)
set(view_needs libgen)
# The two large planted samples take a quarter of an hour under sanitizers, and the other planted tests run their code.
if(DROPFORGE_SANITIZE)
  set(puzzle_filter "~*refutes a planted*" "~*catch a premise*")
endif()
foreach(module core tower columns puzzle pack view)
  file(GLOB sources CONFIGURE_DEPENDS ${module}/*.cpp)
  if(sources)
    add_executable(test-${module} ${sources})
    target_link_libraries(test-${module} PRIVATE test_support ${${module}_needs})
    add_test(NAME ${module} COMMAND test-${module} ${${module}_filter})
  endif()
endforeach()

# The programs end to end, with Node's test runner: tests/programs/faults.test.mjs becomes programs-faults.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.test.mjs)
list(FILTER scripts EXCLUDE REGEX "^(npm|studio)/") # scripts/check-npm-package runs those.
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "(.*)/(.*)\\.test\\.mjs" "\\1-\\2" name ${script})
  add_test(NAME ${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_property(TEST ${name} PROPERTY ENVIRONMENT DROPFORGE_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
                                                 DROPFORGE_SANITIZED=${DROPFORGE_SANITIZE})
endforeach()

# tests/bench/solver.cpp becomes bench-solver, built on request.
add_custom_target(benchmarks)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM stem)
  add_executable(bench-${stem} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(bench-${stem} PRIVATE libgen libgen_inside nlohmann_json::nlohmann_json)
  add_dependencies(benchmarks bench-${stem})
  target_compile_definitions(bench-${stem} PRIVATE DROPFORGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endforeach()

# The fuzz targets: over their kept inputs as a test, and under libFuzzer in the build that scripts/fuzz makes.
add_executable(test-fuzz fuzz/inputs_test.cpp fuzz/targets.cpp)
target_link_libraries(test-fuzz PRIVATE test_support libgen_for_both)
add_test(NAME fuzz-inputs COMMAND test-fuzz)
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp fuzz/targets.cpp)
target_link_libraries(fuzzer PRIVATE libgen_for_both nlohmann_json::nlohmann_json)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

# The outside project's source is kept compiling here. scripts/check-packages builds it as its users would.
add_executable(consumer consumer/main.cpp)
target_link_libraries(consumer PRIVATE libgen_for_both)
add_executable(consumer-of-rules consumer/rules.cpp)
target_link_libraries(consumer-of-rules PRIVATE dropforge::rules)

# libgen behind the test double of scripts/check-in-engine.mjs, and behind the answers of its --calibrate.
add_executable(engine-bridge engine/bridge.cpp)
target_link_libraries(engine-bridge PRIVATE libgen_for_both nlohmann_json::nlohmann_json)
file(GLOB sources CONFIGURE_DEPENDS engine/calibration/*.cpp)
add_executable(make-calibration ${sources})
target_link_libraries(make-calibration PRIVATE libgen_for_both libgen_inside nlohmann_json::nlohmann_json)
target_compile_definitions(make-calibration PRIVATE DROPFORGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(make-calibration PRIVATE -O1)

add_executable(field-tables schemas/field_tables.cpp)
target_link_libraries(field-tables PRIVATE libgen_usage nlohmann_json::nlohmann_json)
add_test(NAME schemas-match-tables COMMAND node ${PROJECT_SOURCE_DIR}/scripts/make-schemas.mjs --check)
set_property(TEST schemas-match-tables PROPERTY ENVIRONMENT DROPFORGE_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# Each whole program in docs/api.md runs, with dropforge::rules alone, and prints what its last comment says.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/api.md)
file(READ ${PROJECT_SOURCE_DIR}/docs/api.md manual)
foreach(game stage tower)
  string(REGEX MATCH "```cpp\n(// ${game}-loop.cpp[^`]*// Prints: ([^\n]*)[^`]*)```" found "${manual}")
  set(printed "${CMAKE_MATCH_2}")
  file(GENERATE OUTPUT ${game}-loop.cpp CONTENT "${CMAKE_MATCH_1}")
  add_executable(${game}-loop ${CMAKE_CURRENT_BINARY_DIR}/${game}-loop.cpp)
  target_link_libraries(${game}-loop PRIVATE dropforge::rules)
  add_test(NAME docs-${game}-loop COMMAND ${game}-loop)
  set_property(TEST docs-${game}-loop PROPERTY PASS_REGULAR_EXPRESSION "^${printed}\n$")
endforeach()

# ThreadSanitizer mixes with no other. scripts/check-races runs this.
if(NOT DROPFORGE_SANITIZE)
  add_executable(table-races EXCLUDE_FROM_ALL threads/table_races.cpp ../libgen/system/memory.cpp)
  target_link_libraries(table-races PRIVATE libgen_usage -fsanitize=thread)
  target_compile_options(table-races PRIVATE -fsanitize=thread -O1 -g1)
endif()
