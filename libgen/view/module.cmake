# The page's markup, style and script and the shared artwork are real files, and become a source file at build time.
file(GLOB view_assets CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/page/* ${CMAKE_CURRENT_LIST_DIR}/art.svg)
set(view_source ${CMAKE_CURRENT_BINARY_DIR}/view_assets.cpp)
set(view_script ${CMAKE_CURRENT_LIST_DIR}/embed_assets.cmake)
add_custom_command(
  OUTPUT ${view_source}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${view_source} -P ${view_script}
  DEPENDS ${view_assets} ${view_script}
  COMMENT "Embedding the page of level-view"
  VERBATIM)
target_sources(libgen PRIVATE ${view_source})
