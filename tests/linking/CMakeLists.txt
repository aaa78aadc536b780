# A user's project. `run` copies it out of the checkout, beside the examples from the manual.
cmake_minimum_required(VERSION 4.4)
project(example LANGUAGES CXX)

if(LINK_METHOD STREQUAL package)
  find_package(tilebase 1.0 REQUIRED)
elseif(LINK_METHOD STREQUAL subdirectory)
  add_subdirectory(${SOURCE} tilebase)
else()
  include(FetchContent)
  FetchContent_Declare(tilebase GIT_REPOSITORY file://${SOURCE} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(tilebase)
endif()

foreach(example readme tour metric)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE tilebase::tilebase)
endforeach()
