# Gives the target tilebase::zstd. zstd's own CMake package is missing from some distributions,
# and the names of its targets differ between versions.
find_path(TilebaseZstd_INCLUDE_DIR zstd.h)
find_library(TilebaseZstd_LIBRARY zstd)
find_library(TilebaseZstd_ARCHIVE libzstd.a)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(TilebaseZstd
  REQUIRED_VARS TilebaseZstd_LIBRARY TilebaseZstd_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "tilebase needs zstd, which Debian has as libzstd-dev")

if(TilebaseZstd_FOUND AND NOT TARGET tilebase::zstd)
  add_library(tilebase::zstd INTERFACE IMPORTED)
  target_include_directories(tilebase::zstd INTERFACE ${TilebaseZstd_INCLUDE_DIR})
  # A target with the property TILEBASE_STATIC takes the archive, where there is one.
  target_link_libraries(tilebase::zstd INTERFACE
    "$<IF:$<AND:$<BOOL:$<TARGET_PROPERTY:TILEBASE_STATIC>>,$<BOOL:${TilebaseZstd_ARCHIVE}>>,${TilebaseZstd_ARCHIVE},${TilebaseZstd_LIBRARY}>")
endif()
