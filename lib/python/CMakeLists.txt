find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS NB_DOMAIN tilebase
  arguments.cpp
  array_like.cpp
  batches.cpp
  bind_moves.cpp
  bind_queries.cpp
  bind_search.cpp
  bind_tables.cpp
  module.cpp
  results.cpp
  solvers.cpp
  threads.cpp)
target_compile_options(nanobind-static PRIVATE -w)
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF)
target_link_libraries(_core PRIVATE tilebase)
install(TARGETS _core LIBRARY DESTINATION tilebase)

# zstd goes inside the module, and nothing that is inside can clash with another module's copy.
set_target_properties(_core PROPERTIES TILEBASE_STATIC ON)
target_link_options(_core PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
# So does libstdc++, since another module may already have loaded an older one.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_link_options(_core PRIVATE -static-libstdc++)
  install_gcc_runtime_notices()
endif()

execute_process(COMMAND ${Python_EXECUTABLE} -c [[
from importlib.metadata import files
print(*(file.locate() for file in files("nanobind") if file.name == "LICENSE"), sep=";")]]
  OUTPUT_VARIABLE nanobind_licence OUTPUT_STRIP_TRAILING_WHITESPACE)
install_notice(nanobind ${nanobind_licence})
cmake_path(GET nanobind_ROOT PARENT_PATH nanobind_folder)
# Its licence stands at the top of this header.
install_notice(robin-map ${nanobind_folder}/ext/robin_map/include/tsl/robin_map.h UP_TO "\n#")
