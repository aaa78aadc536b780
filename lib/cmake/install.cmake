# The headers, the library, the CMake package and the pkg-config file. All survive a move.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tilebase)

install(DIRECTORY include/tilebase TYPE INCLUDE)
install(TARGETS tilebase EXPORT tilebase-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT tilebase-targets NAMESPACE tilebase:: DESTINATION ${package_dir})

get_target_property(library_type tilebase TYPE)
configure_file(cmake/tilebase-config.cmake.in tilebase-config.cmake @ONLY)
# Most programs for an earlier release build as they are, and the changelog names the others.
write_basic_package_version_file(tilebase-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
  cmake/FindTilebaseZstd.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/tilebase-config.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/tilebase-config-version.cmake
  DESTINATION ${package_dir})

file(RELATIVE_PATH headers_from_pkgconfig
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(library_type STREQUAL STATIC_LIBRARY AND NOT TILEBASE_BARE)
  set(static_needs " -lzstd -pthread")
  # A C compiler does not add the C++ runtime by itself.
  set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
  foreach(library IN LISTS runtime)
    string(APPEND static_needs " -l${library}")
  endforeach()
endif()
configure_file(cmake/tilebase.pc.in tilebase.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilebase.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
