# -O3 unrolls the search's vector loops for no gain and doubles its compile time. Boards past 16 x 16 are
# rare, and their planes take longest of all to optimise.
file(GLOB layouts puzzle/search/layouts/*.cpp)
set_source_files_properties(${layouts} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
set_source_files_properties(puzzle/search/layouts/largest.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
