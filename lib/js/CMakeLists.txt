# The C functions as one WebAssembly module, which needs no script of Emscripten's beside it.
file(READ ${PROJECT_SOURCE_DIR}/lib/include/tilebase/tilebase.h header)
string(REGEX MATCHALL "tilebase_[a-z_]+\\(" functions "${header}")
list(TRANSFORM functions REPLACE "(.+)\\(" "_\\1")
list(REMOVE_DUPLICATES functions)
list(JOIN functions "," exports)

add_executable(tilebase_wasm $<TARGET_OBJECTS:tilebase_c>)
set_target_properties(tilebase_wasm PROPERTIES OUTPUT_NAME tilebase SUFFIX .wasm LINKER_LANGUAGE CXX)
target_link_libraries(tilebase_wasm PRIVATE tilebase)
target_link_options(tilebase_wasm PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
  -sINITIAL_HEAP=1MB -sSTACK_SIZE=1MB -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=${exports},_malloc,_free)
