# The WebAssembly in the npm package. A file here that defines all the functions of one of libgen's seams takes its
# place, since the linker then has no need of that member of the archive.

# The optimiser that conda-forge's Emscripten pins is too old for its own linker, which calls it from -O2 on.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_link_options(-O1 -sASSERTIONS=0 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=8MB
                 -Wl,--stack-first,--strip-all,--compress-relocations)

# All the programs are one module, in which apps/puzzle_solve.cpp has puzzle_solve_main() for its main().
file(GLOB sources CONFIGURE_DEPENDS programs/*.cpp)
add_executable(programs ${sources} memory.cpp ${mains})
foreach(main IN LISTS mains)
  cmake_path(GET main STEM stem)
  set_source_files_properties(${main} PROPERTIES COMPILE_DEFINITIONS main=${stem}_main)
  string(APPEND each_program "PROGRAM(${stem})")
endforeach()
set_source_files_properties(programs/main.cpp PROPERTIES COMPILE_DEFINITIONS "DROPFORGE_EACH_PROGRAM=${each_program}")
target_link_libraries(programs PRIVATE app_common libgen)
set(imports ${CMAKE_CURRENT_SOURCE_DIR}/programs/imports.js)
target_link_options(programs PRIVATE -pthread -sPROXY_TO_PTHREAD -sDEFAULT_PTHREAD_STACK_SIZE=8MB -sMALLOC=mimalloc
                    -sENVIRONMENT=node -sMODULARIZE -sEXPORTED_FUNCTIONS=_main,_abandon_outputs
                    -Wno-pthreads-mem-growth --js-library=${imports})
set_target_properties(programs PROPERTIES SUFFIX .cjs LINK_DEPENDS ${imports})

# The library's engines. A page loads only the one that has the function it calls.
file(GLOB sources CONFIGURE_DEPENDS library/*.cpp)
add_library(library_calls OBJECT ${sources} memory.cpp)
target_link_libraries(library_calls PRIVATE libgen_inside)

function(add_engine name)
  list(TRANSFORM ARGN PREPEND _)
  list(JOIN ARGN , functions)
  add_executable(${name}-engine $<TARGET_OBJECTS:library_calls>)
  target_link_libraries(${name}-engine PRIVATE libgen)
  target_link_options(${name}-engine PRIVATE --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=_room_for_text,${functions})
  set_target_properties(${name}-engine PROPERTIES SUFFIX .wasm)
endfunction()
add_engine(tower generate_tower)
add_engine(hint hint)
add_engine(full generate_stage solve verify)
