find_package(doctest CONFIG REQUIRED)
add_executable(tests bare_test.cpp ../support/main.cpp)
set_target_properties(tests PROPERTIES UNITY_BUILD OFF)
target_link_libraries(tests PRIVATE tilebase doctest::doctest)
add_test(NAME bare COMMAND tests)

# With one object file per directory, this build also shows the dependencies at link time.
set_target_properties(tilebase_generator tilebase_core PROPERTIES UNITY_BUILD_MODE GROUP)
find_package(Python3 REQUIRED)
add_test(NAME link_layers COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/../linking/check_layers.py
  ${PROJECT_BINARY_DIR} util platform domain notation input storage tablebase pdb heuristic search
  solver analysis)
