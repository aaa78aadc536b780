# The baseline is built as a judge would build it.
add_library(textbook STATIC textbook.cpp textbook_fifteen.cpp)
set_target_properties(textbook PROPERTIES UNITY_BUILD OFF)
target_include_directories(textbook PUBLIC ..)
target_compile_options(textbook PRIVATE -O2)
add_executable(textbook_judge textbook_judge.cpp)
target_link_libraries(textbook_judge PRIVATE textbook)
target_compile_options(textbook_judge PRIVATE -O2)

add_executable(stopwatch stopwatch.cpp)
add_executable(bench fifteen.cpp goals.cpp interfaces.cpp main.cpp matrix.cpp measure.cpp
               multi_tile.cpp report.cpp solve.cpp twenty_four.cpp workload.cpp)
target_link_libraries(bench PRIVATE tilebase_tool textbook)
target_compile_definitions(bench PRIVATE TOOL_DIRECTORY="$<TARGET_FILE_DIR:lookup>")
add_dependencies(bench gendb lookup stopwatch textbook_judge)

add_executable(exhaustive exhaustive.cpp)
target_link_libraries(exhaustive PRIVATE tilebase_tool textbook)
