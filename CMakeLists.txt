cmake_minimum_required(VERSION 3.21...3.31)
project(tilebase VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Exact distances for sliding-tile puzzles")

option(TILEBASE_BUILD_TOOLS "Build lookup and gendb" ${PROJECT_IS_TOP_LEVEL})
option(TILEBASE_BUILD_TESTS "Build the tests and the benchmark" ${TILEBASE_BUILD_TOOLS})
option(TILEBASE_BUILD_PYTHON "Build the Python module, as pip does" OFF)
option(TILEBASE_BUILD_FUZZERS "Build the libFuzzer targets, with clang" OFF)
option(TILEBASE_INSTALL "Install the library" ${PROJECT_IS_TOP_LEVEL})
option(TILEBASE_WERROR "Treat warnings as errors" OFF)

# Variables set here end with this folder, so a parent project sees none of them.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/lib/cmake)
include(GNUInstallDirs)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  # Designated initializers leave fields out on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                      $<$<BOOL:${TILEBASE_WERROR}>:-Werror>)
endif()

add_subdirectory(lib)
if(TILEBASE_BUILD_TOOLS)
  add_subdirectory(tools)
endif()
if(TILEBASE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(TILEBASE_BUILD_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
if(TILEBASE_BUILD_PYTHON)
  add_subdirectory(lib/python)
endif()

if(PROJECT_IS_TOP_LEVEL AND TILEBASE_INSTALL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_STRIP_FILES ON)
  include(CPack)
endif()
