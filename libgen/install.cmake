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

install(TARGETS libgen libgen_usage EXPORT dropforge-targets)
install(DIRECTORY libgen DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/dropforge FILES_MATCHING PATTERN *.hpp)
install(EXPORT dropforge-targets NAMESPACE dropforge:: DESTINATION ${package_folder})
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
