# The whole build needs -fsanitize=fuzzer-no-link,address,undefined: see docs/development.md.
find_package(TilebaseZstd REQUIRED)
add_executable(fuzz_text text_fuzzer.cpp ../support/oracle.cpp)
target_link_libraries(fuzz_text PRIVATE tilebase_formats)
add_executable(fuzz_database database_fuzzer.cpp)

foreach(fuzzer fuzz_text fuzz_database)
  target_include_directories(${fuzzer} PRIVATE .. ${PROJECT_SOURCE_DIR}/tools)
  # libFuzzer needs GNU's runtime, also where -stdlib=libc++ turns the first name into libc++.
  target_link_libraries(${fuzzer} PRIVATE tilebase_private stdc++ -l:libstdc++.so.6)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
endforeach()
