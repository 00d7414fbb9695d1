find_package(GTest REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(settle_tests ${sources})
settle_configure(settle_tests)
target_link_libraries(settle_tests PRIVATE settle::settle settle_properties GTest::gtest GTest::gmock)
target_compile_options(settle_tests PRIVATE -O1)
target_compile_definitions(settle_tests PRIVATE
  SETTLE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
  SETTLE_PROGRAM_FOLDER="$<TARGET_FILE_DIR:settle_program>"
  SETTLE_COMPILER="${CMAKE_CXX_COMPILER}")
target_precompile_headers(settle_tests PRIVATE <gmock/gmock.h>)
add_dependencies(settle_tests settle_program)

# Whatever runs through a kernel is tested once for each kind of processor. Those that this one lacks are skipped.
foreach(suite Bits BoardText DropRun DropSearch GameText TiltCount TiltRun TiltSolve TiltStarts)
  foreach(cpu portable avx2 avx512)
    add_test(NAME ${suite}.${cpu} COMMAND settle_tests --gtest_filter=${suite}.*)
    set_tests_properties(${suite}.${cpu} PROPERTIES ENVIRONMENT SETTLE_CPU=${cpu} SKIP_RETURN_CODE 77)
  endforeach()
endforeach()
foreach(suite Budget Cases Check Contest Numbers Pictures Program SavedInputs Search WrongSolutions)
  add_test(NAME ${suite} COMMAND settle_tests --gtest_filter=${suite}.*:*/${suite}.*)
endforeach()

add_test(NAME Manual COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual.sh $<TARGET_FILE_DIR:settle_program>)
# The sanitizers cannot run in a small address space.
if(NOT SETTLE_SANITIZE)
  add_test(NAME Limits COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/limits.sh $<TARGET_FILE:settle_program>)
endif()

# Compiled here as well as by the tests, so that the warnings and the linter cover them.
add_library(standalone_sources OBJECT ../contest/GravityPuzzle.cpp ../contest/skku_tris.cpp solutions/stack_height.cpp
  ../examples/library/example.cpp)
settle_configure(standalone_sources)
target_link_libraries(standalone_sources PRIVATE settle::settle)

# The same for the page's C++, which otherwise only Emscripten sees. It is built on request.
file(GLOB bridge_sources CONFIGURE_DEPENDS ../web/bridge/*.cpp)
add_library(page_bridge OBJECT EXCLUDE_FROM_ALL ${bridge_sources})
settle_configure(page_bridge)
target_link_libraries(page_bridge PRIVATE settle::settle)
