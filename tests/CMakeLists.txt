enable_language(C)
find_package(doctest CONFIG REQUIRED)
find_package(TilebaseZstd REQUIRED)

# These run on every SIMD target.
set(kernel_tests
  domain/board
  input/stream
  tablebase/generate
  tablebase/distance
  tablebase/large
  tablebase/paths
  tablebase/multi_tile
  analysis/statistics
  pdb/line_class
  pdb/values
  solver/exact
  search/search)
set(other_tests
  platform/layers
  platform/system
  input/limits
  input/plain_text
  domain/cantor
  tablebase/damage
  tablebase/format
  tablebase/threads
  domain/grid
  domain/move_pruner
  domain/moves
  notation/board_parser
  notation/move_parser
  notation/svg
  storage/blocks
  pdb/file
  pdb/large
  analysis/grading
  solver/beyond_16_cells
  solver/large
  solver/multi_tile
  solver/multi_tile_large
  analysis/scramble
  solver/solution
  solver/solver
  search/domains
  search/parallel
  analysis/audit)
set(tool_tests input/damaged_row input/records tools/commands tools/docs tools/gendb tools/grading
               tools/input tools/multi_tile tools/process tools/sizes)
if(TILEBASE_BUILD_TOOLS)
  list(APPEND other_tests ${tool_tests})
else()  # These need gendb.
  list(REMOVE_ITEM kernel_tests tablebase/large)
  list(REMOVE_ITEM other_tests pdb/large solver/large solver/multi_tile_large)
endif()

set(TILEBASE_ONLY_TESTS . CACHE STRING "Build only the tests that this regular expression finds")
list(FILTER kernel_tests INCLUDE REGEX ${TILEBASE_ONLY_TESTS})
list(FILTER other_tests INCLUDE REGEX ${TILEBASE_ONLY_TESTS})

set(sources ${kernel_tests} ${other_tests})
list(TRANSFORM sources APPEND _test.cpp)
add_executable(tests ${sources} support/files.cpp support/main.cpp support/oracle.cpp
               support/tables.cpp
               ../tools/bench/textbook.cpp ../tools/bench/textbook_fifteen.cpp)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set(large_directory ${CMAKE_CURRENT_BINARY_DIR}/databases)
target_include_directories(tests PRIVATE . ../tools)
target_compile_definitions(tests PRIVATE
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  $<$<CONFIG:Sanitize>:UNDER_SANITIZERS>
  SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}"
  LARGE_DIRECTORY="${large_directory}")
# Optimising the tests' own code takes longer than it saves, and joining it halves the time.
target_compile_options(tests PRIVATE -O1)
# doctest 2.4 uses __COUNTER__ and <ciso646>, of which clang warns.
target_compile_options(tests PRIVATE "$<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions;-Wno-cpp>")
set_target_properties(tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 22)
target_link_libraries(tests PRIVATE tilebase_private doctest::doctest)

function(add_file_test name file simd_target)
  add_test(NAME ${name} COMMAND tests --source-file=*/${file}_test.cpp)
  # doctest passes where a filter matches nothing. support/main.cpp has the reason for a skip.
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 "
    ENVIRONMENT TILEBASE_SIMD=${simd_target} SKIP_RETURN_CODE 77 TIMEOUT 600)
  if(file MATCHES large)
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED large LABELS large)
  endif()
endfunction()

set(simd_targets portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(APPEND simd_targets avx2 avx512)
endif()
foreach(file IN LISTS other_tests)
  add_file_test(${file} ${file} "")
endforeach()
foreach(file IN LISTS kernel_tests)
  foreach(simd_target IN LISTS simd_targets)
    add_file_test(${file}/${simd_target} ${file} ${simd_target})
  endforeach()
endforeach()

add_executable(c_test c/c_test.c)
set_target_properties(c_test PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(c_test PRIVATE tilebase)
add_test(NAME c COMMAND c_test)
set_tests_properties(c PROPERTIES
  ENVIRONMENT "TILEBASE_PATH=;XDG_DATA_HOME=/nonexistent;XDG_DATA_DIRS=/nonexistent")

if(NOT TILEBASE_BUILD_TOOLS)
  return()
endif()

find_package(nlohmann_json CONFIG REQUIRED)
target_sources(tests PRIVATE support/shell.cpp)
target_compile_definitions(tests PRIVATE TOOL_DIRECTORY="$<TARGET_FILE_DIR:lookup>")
target_link_libraries(tests PRIVATE tilebase_formats nlohmann_json::nlohmann_json)
add_dependencies(tests gendb lookup)

# The databases that take seconds to build. "ctest -LE large" leaves them out.
foreach(size 3x4 2x6 2x7 3x5 2x8 4x4 5x5)
  add_test(NAME large/build-${size} COMMAND gendb ${size} -o ${large_directory}/)
  set_tests_properties(large/build-${size} PROPERTIES FIXTURES_SETUP large LABELS large)
endforeach()
foreach(size 3x4 2x6)
  add_test(NAME large/build-${size}-mtm COMMAND gendb ${size} --metric mtm -o ${large_directory}/)
  set_tests_properties(large/build-${size}-mtm PROPERTIES FIXTURES_SETUP large LABELS large)
endforeach()
foreach(size 3x4 2x6 2x7 4x4 3x4-mtm)
  add_test(NAME large/prove-${size} COMMAND gendb --verify ${large_directory}/${size}.tdb)
  set_tests_properties(large/prove-${size} PROPERTIES FIXTURES_REQUIRED large LABELS large)
endforeach()
