set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
# A parent project with no build type would otherwise get kernels a hundred times slower.
add_compile_options($<$<CONFIG:>:-O3> $<$<NOT:$<BOOL:${EMSCRIPTEN}>>:-fno-semantic-interposition>)
include_directories(include src)

# add_sources(TARGET DIRECTORY NAME...) adds src/DIRECTORY/NAME.cpp to an object library.
function(add_sources target directory)
  list(TRANSFORM ARGN REPLACE .+ src/${directory}/\\0.cpp)
  target_sources(${target} PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${directory})
endfunction()

# The part that the build itself runs, to generate the built-in databases.
add_library(tilebase_generator OBJECT)
add_sources(tilebase_generator util error format message_template)
add_sources(tilebase_generator platform memory_files simd_target system)
add_sources(tilebase_generator domain limits shape)
add_sources(tilebase_generator storage reader writer)
add_sources(tilebase_generator tablebase generate table_file generator/multi_tile_bfs
  generator/retrograde  generator/vertical_move)

add_library(tilebase_core OBJECT)
add_sources(tilebase_core util version)
add_sources(tilebase_core platform directories parallel)
add_sources(tilebase_core domain board cantor goal grid move_pruner moves parity random_board tile_errors tiles)
add_sources(tilebase_core notation board_diagnosis board_parser board_scanner board_sequence
  characters draw draw_svg draw_text format from_bytes implicit_blank move_parser prose replay
  tile_syntax tokenizer kernels/avx2 kernels/avx512 kernels/portable)
add_sources(tilebase_core input column_map column_names count_prefix input_buffer input_format
  json_reader line_template plain_reader query_emitter query_parser read_queries record_parser
  record_sample row_splitter table_reader titles)
add_sources(tilebase_core tablebase block_cache distance encoding goal_table open paths search_path
  verify kernels/avx2 kernels/avx512 kernels/portable)
add_sources(tilebase_core pdb cache descent file generate index line_class line_class_bfs line_class_file
  line_class_pdb line_class_verify partition pattern_database verify)
add_sources(tilebase_core heuristic additive_pdb options beam/features beam/scorer)
add_sources(tilebase_core search beam ida_star line_class_domain parallel_iteration pdb_search ranked_domain
  reduction searcher)
add_sources(tilebase_core solver batch batch_queries databases exact_search generate limit_exceeded
  planner query_queue short_solution solution solver)
add_sources(tilebase_core analysis audit comparison explain grade_text grading statistics
  scramble/large scramble/numbered scramble/scramble)

set_source_files_properties(src/util/version.cpp PROPERTIES
  COMPILE_DEFINITIONS TILEBASE_VERSION="${PROJECT_VERSION}")
# Each of these compiles the same headers for another SIMD target.
get_target_property(kernel_sources tilebase_core SOURCES)
list(FILTER kernel_sources INCLUDE REGEX /kernels/)
set_source_files_properties(built_in.cpp ${kernel_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN)  # Everything else is optimized for size.
  set_source_files_properties(src/pdb/generate.cpp src/pdb/pattern_database.cpp src/search/beam.cpp
    src/search/pdb_search.cpp src/solver/planner.cpp src/pdb/line_class_bfs.cpp
    src/search/line_class_domain.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()

if(TILEBASE_BARE)
  target_compile_definitions(tilebase_core PRIVATE TILEBASE_BARE)
  target_sources(tilebase_generator PRIVATE src/platform/bare.cpp src/storage/bare_codec.cpp)
  add_library(tilebase_built_in OBJECT src/tablebase/bare_built_in.cpp)
else()
  find_package(TilebaseZstd REQUIRED)
  find_package(Threads REQUIRED)
  set(dependencies tilebase::zstd Threads::Threads)
  target_sources(tilebase_generator PRIVATE src/platform/posix_system.cpp src/storage/codec.cpp)
  target_sources(tilebase_core PRIVATE src/platform/posix_sink.cpp src/platform/posix_source.cpp)
  target_link_libraries(tilebase_generator PUBLIC ${dependencies})

  add_executable(tilebase_embed src/tablebase/embed.cpp)
  target_link_libraries(tilebase_embed PRIVATE tilebase_generator)
  add_custom_command(OUTPUT built_in.cpp
    COMMAND tilebase_embed built_in.cpp
    DEPENDS tilebase_embed
    COMMENT "Generating the built-in databases")
  add_library(tilebase_built_in OBJECT built_in.cpp)
endif()

add_library(tilebase_c OBJECT c/boards.cpp c/handle.cpp c/queries.cpp)

set(objects $<TARGET_OBJECTS:tilebase_c> $<TARGET_OBJECTS:tilebase_generator> $<TARGET_OBJECTS:tilebase_core>
            $<TARGET_OBJECTS:tilebase_built_in>)
add_library(tilebase ${objects})
add_library(tilebase::tilebase ALIAS tilebase)
set_target_properties(tilebase PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
# The public headers ask less than the sources, so that programs written for 1.0 keep building.
target_compile_features(tilebase INTERFACE cxx_std_20)
target_include_directories(tilebase INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(tilebase PRIVATE ${dependencies})
if(BUILD_SHARED_LIBS)
  # Hidden visibility does not reach the standard library's templates.
  target_link_options(tilebase PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/cmake/exports.map)
endif()

# The same with its private headers and symbols, for the tests, the fuzzers and train_beam.
add_library(tilebase_private STATIC EXCLUDE_FROM_ALL ${objects})
target_include_directories(tilebase_private INTERFACE include src)
target_link_libraries(tilebase_private PUBLIC ${dependencies})

if(TILEBASE_INSTALL)
  include(cmake/install.cmake)
endif()
