# The WebAssembly in the npm package. A file here that defines all the functions of one of libgen's seams takes its
# place, since the linker then has no need of that member of the archive.

# The optimiser that conda-forge's Emscripten pins is too old for the flags that its linker gives it from -O2 on. So
# the link is at -O1, and the optimiser runs after it.
find_program(WASM_OPT wasm-opt REQUIRED HINTS ${EMSCRIPTEN_ROOT_PATH}/../bin NO_CMAKE_FIND_ROOT_PATH)
function(optimise target)
  set(features simd threads bulk-memory exception-handling sign-ext nontrapping-float-to-int mutable-globals multivalue
               reference-types)
  list(TRANSFORM features PREPEND --enable-)
  set(module $<TARGET_FILE_DIR:${target}>/${target}.wasm)
  add_custom_command(TARGET ${target} POST_BUILD COMMAND ${WASM_OPT} -O2 ${features} ${module} -o ${module} VERBATIM)
endfunction()

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_link_options(-O1 -sASSERTIONS=0 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=8MB
                 -Wl,--stack-first,--strip-all,--compress-relocations)

file(GLOB parts CONFIGURE_DEPENDS ../studio/engine/*.cpp)
add_library(studio_parts STATIC ${parts})
target_link_libraries(studio_parts PRIVATE libgen_inside PUBLIC libgen)

# All the programs are one module, in which apps/puzzle_solve.cpp has puzzle_solve_main() for its main().
file(GLOB sources CONFIGURE_DEPENDS programs/*.cpp)
list(APPEND mains ${PROJECT_SOURCE_DIR}/apps/studio/level_studio.cpp)
add_executable(programs ${sources} memory.cpp ${mains})
foreach(main IN LISTS mains)
  cmake_path(GET main STEM stem)
  set_source_files_properties(${main} PROPERTIES COMPILE_DEFINITIONS main=${stem}_main)
  string(APPEND each_program "PROGRAM(${stem})")
endforeach()
set_source_files_properties(programs/main.cpp PROPERTIES COMPILE_DEFINITIONS "DROPFORGE_EACH_PROGRAM=${each_program}")
target_link_libraries(programs PRIVATE app_common studio_parts libgen)
set(imports ${CMAKE_CURRENT_SOURCE_DIR}/programs/imports.js)
target_link_options(programs PRIVATE -pthread -sPROXY_TO_PTHREAD -sPTHREAD_POOL_SIZE=1 -sPTHREAD_POOL_DELAY_LOAD
                    -sDEFAULT_PTHREAD_STACK_SIZE=8MB -sMALLOC=mimalloc
                    -sENVIRONMENT=node -sMODULARIZE -sEXPORTED_FUNCTIONS=_main,_abandon_outputs
                    -Wno-pthreads-mem-growth --js-library=${imports})
set_target_properties(programs PROPERTIES SUFFIX .cjs LINK_DEPENDS ${imports})
optimise(programs)

# The library's engines. A page loads only the one that has the function it calls.
add_library(library_calls OBJECT library/call.cpp library/threads.cpp memory.cpp)
target_link_libraries(library_calls PRIVATE libgen_inside)

# add_engine(NAME FUNCTION...): each function is in the file of its name, or else among the studio's parts.
function(add_engine name)
  list(TRANSFORM ARGN REPLACE "(.+)" "library/\\1.cpp" OUTPUT_VARIABLE candidates)
  file(GLOB sources ${candidates})
  list(TRANSFORM ARGN PREPEND _)
  list(JOIN ARGN , functions)
  add_executable(${name}-engine ${sources} $<TARGET_OBJECTS:library_calls>)
  target_link_libraries(${name}-engine PRIVATE studio_parts libgen)
  target_link_options(${name}-engine PRIVATE --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=_room_for_text,${functions})
  set_target_properties(${name}-engine PROPERTIES SUFFIX .wasm)
  optimise(${name}-engine)
endfunction()
add_engine(tower generate_tower)
add_engine(hint hint)
add_engine(full generate_stage solve verify)
add_engine(studio generate_stage generate_tower hint open_file change_file blank_level level_setting setting_controls
           stage_sheet edit_stage tower_sheet edit_tower prove_level suggest_edits level_playback check_level start_stage
           play_stage start_tower play_tower)
