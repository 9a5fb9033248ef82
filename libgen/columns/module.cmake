# The built-in stages live once, as a pack, and become a source file at build time.
set(stage_pack ${PROJECT_SOURCE_DIR}/corpora/drop-puzzles.json)
set(stage_source ${CMAKE_CURRENT_BINARY_DIR}/drop_puzzles.cpp)
set(stage_script ${CMAKE_CURRENT_LIST_DIR}/embed_stages.cmake)
add_custom_command(
  OUTPUT ${stage_source}
  COMMAND ${CMAKE_COMMAND} -DPACK=${stage_pack} -DOUTPUT=${stage_source} -P ${stage_script}
  DEPENDS ${stage_pack} ${stage_script}
  COMMENT "Embedding the built-in stages"
  VERBATIM)
target_sources(libgen_puzzles PRIVATE ${stage_source})
