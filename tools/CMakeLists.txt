find_package(CLI11 CONFIG REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(CSV_ARCHIVE libcsv.a)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)

# A libstdc++ that was built for glibc before 2.34, as conda-forge's is, refers to these weakly. A
# static link would leave them null.
set(thread_functions cond_broadcast cond_destroy cond_signal cond_wait create detach getspecific join
                     key_create key_delete mutex_lock mutex_unlock once setspecific)
list(TRANSFORM thread_functions PREPEND -Wl,--undefined=pthread_)

# Loading shared libraries takes longer than all the rest of one query. Sanitizers, and systems
# without static libraries, fail this check and get ordinary programs.
unset(TILEBASE_STATIC_TOOLS CACHE)  # The flags may have changed.
if(NOT BUILD_SHARED_LIBS AND NOT CMAKE_CROSSCOMPILING AND CSV_ARCHIVE AND TilebaseZstd_ARCHIVE)
  include(CheckCXXSourceRuns)
  set(CMAKE_REQUIRED_FLAGS -fPIE)
  # conda-forge's g++ adds a run path, with which a static PIE crashes.
  foreach(static_flag -static-pie -static)
    if(NOT TILEBASE_STATIC_TOOLS)
      unset(TILEBASE_STATIC_TOOLS CACHE)
      set(static_link ${static_flag} ${thread_functions})
      set(CMAKE_REQUIRED_LINK_OPTIONS ${static_link})
      check_cxx_source_runs("#include <thread>\nint main() { std::thread([] {}).join(); }"
                            TILEBASE_STATIC_TOOLS)
    endif()
  endforeach()
endif()

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
file(RELATIVE_PATH lib_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})

add_library(tilebase_tool STATIC
  common/command_line.cpp
  common/descriptor.cpp
  common/output.cpp
  common/program.cpp
  common/terminal.cpp
  common/option_names.cpp)
target_include_directories(tilebase_tool PUBLIC .)
target_link_libraries(tilebase_tool PUBLIC tilebase PRIVATE CLI11::CLI11)

# The tests and the fuzzer link this too.
add_library(tilebase_formats OBJECT lookup/formats.cpp)
# RapidJSON 1.1 adds to a null pointer to learn that its stack is full.
target_compile_options(tilebase_formats PRIVATE -fno-sanitize=pointer-overflow)
target_include_directories(tilebase_formats PUBLIC . ../lib/include)
target_include_directories(tilebase_formats SYSTEM PRIVATE ${CSV_INCLUDE_DIR} ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(tilebase_formats PUBLIC $<IF:$<BOOL:${CSV_ARCHIVE}>,${CSV_ARCHIVE},${CSV_LIBRARY}>)

function(add_tool name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE tilebase_tool)
  set_target_properties(${name} PROPERTIES TILEBASE_STATIC ON)
  if(TILEBASE_STATIC_TOOLS)
    target_link_options(${name} PRIVATE ${static_link})
  elseif(BUILD_SHARED_LIBS)
    set_target_properties(${name} PROPERTIES INSTALL_RPATH "$ORIGIN/${lib_from_bin}")
  endif()
  if(SKBUILD)
    install(TARGETS ${name} DESTINATION ${SKBUILD_SCRIPTS_DIR})
  else()
    install(TARGETS ${name})
  endif()
endfunction()

add_tool(gendb gendb/main.cpp)
add_tool(lookup
  lookup/arguments.cpp
  lookup/commands/apply.cpp
  lookup/commands/audit.cpp
  lookup/commands/check.cpp
  lookup/commands/distance.cpp
  lookup/commands/draw.cpp
  lookup/commands/export.cpp
  lookup/commands/hint.cpp
  lookup/commands/path.cpp
  lookup/commands/scramble.cpp
  lookup/commands/search.cpp
  lookup/commands/solvable.cpp
  lookup/commands/solve.cpp
  lookup/commands/stats.cpp
  lookup/input.cpp
  lookup/input_file.cpp
  lookup/json.cpp
  lookup/main.cpp
  lookup/notices.cpp
  lookup/reply.cpp
  lookup/settings.cpp)
target_link_libraries(lookup PRIVATE tilebase_formats)

install_package_notice(zstd libzstd-dev *zstd)
install_package_notice(CLI11 libcli11-dev cli11*)
install_package_notice(libcsv libcsv-dev libcsv)
install_package_notice(RapidJSON rapidjson-dev rapidjson*)
install_notice(LGPL-2.1 /usr/share/common-licenses/LGPL-2.1 /usr/share/licenses/*/LGPL-2.1*)
if(TILEBASE_STATIC_TOOLS)
  install_package_notice(glibc libc6-dev glibc)
  install_gcc_runtime_notices()
endif()

add_executable(train_beam EXCLUDE_FROM_ALL train_beam/main.cpp)
target_compile_options(train_beam PRIVATE -fno-math-errno)  # Otherwise sqrt is not vectorized.
target_link_libraries(train_beam PRIVATE tilebase_private)

add_subdirectory(bench EXCLUDE_FROM_ALL)
