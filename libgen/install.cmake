# What `cmake --install` and the Debian package hold.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/dropforge)
set(data_folder ${CMAKE_INSTALL_DATADIR}/dropforge)

if(DROPFORGE_PROGRAMS)
  get_property(programs GLOBAL PROPERTY DROPFORGE_PROGRAM_TARGETS)
  install(TARGETS ${programs})
  install(PROGRAMS scripts/farm TYPE BIN RENAME dropforge-farm)
endif()
install(DIRECTORY schemas corpora scripts/engine DESTINATION ${data_folder})
install(FILES scripts/check-in-engine.mjs DESTINATION ${data_folder})
install(DIRECTORY docs TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC)

install(TARGETS libgen_rules libgen_usage EXPORT dropforge-rules)
install(EXPORT dropforge-rules NAMESPACE dropforge:: DESTINATION ${package_folder})
if(TARGET libgen)
  install(TARGETS libgen EXPORT dropforge-libgen)
  install(EXPORT dropforge-libgen NAMESPACE dropforge:: DESTINATION ${package_folder})
endif()

# The top folders of the modules that users call, and what those include.
file(GLOB headers RELATIVE ${PROJECT_SOURCE_DIR} libgen/core/*.hpp libgen/columns/*.hpp libgen/tower/*.hpp
     libgen/puzzle/*.hpp libgen/pack/*.hpp libgen/json/json.hpp libgen/json/writer.hpp)
list(REMOVE_ITEM headers libgen/core/text.hpp)
foreach(header IN LISTS headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/dropforge/${folder})
endforeach()
# A project that asks for 0.1 gets any later 0.x.
write_basic_package_version_file(dropforge-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES libgen/dropforge-config.cmake ${PROJECT_BINARY_DIR}/dropforge-config-version.cmake
        DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The dropforge project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Generators, a solver and a verifier for the levels of two games, and their library.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For linking libgen, and for dropforge-farm. The programs need none of them.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libsimdjson-dev, libtbb-dev, parallel")
include(CPack)
