cmake_minimum_required(VERSION 3.22)
project(example CXX)

# With -DSETTLE_REPOSITORY=URL settle is fetched and built here. Otherwise an installed copy is found.
if(SETTLE_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(settle GIT_REPOSITORY ${SETTLE_REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(settle)
else()
  find_package(settle REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE settle::settle)
