file(GLOB sources CONFIGURE_DEPENDS bits/*.cpp core/*.cpp drop/*.cpp picture/*.cpp search/*.cpp text/*.cpp tilt/*.cpp)
add_library(settle STATIC ${sources})
add_library(settle::settle ALIAS settle)
settle_configure(settle)
target_include_directories(settle PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_source_files_properties(core/version.cpp PROPERTIES COMPILE_DEFINITIONS SETTLE_VERSION="${PROJECT_VERSION}")

if(SETTLE_BOOST_INTEGERS)
  target_compile_definitions(settle PUBLIC $<BUILD_INTERFACE:SETTLE_BOOST_INTEGERS>)
else()
  find_package(SettleGMP REQUIRED)
  target_link_libraries(settle PRIVATE settle::gmp)
endif()

# A page has no threads and runs no other programs.
if(EMSCRIPTEN)
  return()
endif()

file(GLOB judge_sources CONFIGURE_DEPENDS judge/*.cpp)
target_sources(settle PRIVATE ${judge_sources})
set_target_properties(settle PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(settle PRIVATE -fno-semantic-interposition)
find_package(Threads REQUIRED)
target_link_libraries(settle PRIVATE Threads::Threads)
