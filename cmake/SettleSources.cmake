# How sources reach the compiler. Most of the time of a small file goes on the standard library's headers and on
# templates that its neighbours need too, so each folder is compiled as one unit (a unity build), over precompiled
# headers. Names in unnamed namespaces must therefore differ within a folder.

# settle_add_folders(TARGET FOLDER... [EXCEPT FILE...] [OPTIONS FLAG...])
# Adds the .cpp files directly in each folder. CMake's own UNITY_BUILD cannot give a unit flags of its own.
function(settle_add_folders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "EXCEPT;OPTIONS")
  foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
    get_filename_component(folder ${folder} ABSOLUTE)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    foreach(file IN LISTS arg_EXCEPT)
      list(REMOVE_ITEM sources ${folder}/${file})
    endforeach()
    if(SETTLE_UNITY_BUILD AND sources)
      list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
      list(JOIN sources "" includes)
      file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${folder})
      string(REPLACE / - name ${name})
      set(sources ${PROJECT_BINARY_DIR}/units/${name}.cpp)
      file(CONFIGURE OUTPUT ${sources} CONTENT "@includes@" @ONLY)
    endif()
    target_sources(${target} PRIVATE ${sources})
    set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS ${arg_OPTIONS})
  endforeach()
endfunction()

# settle_list_folders(VARIABLE): every folder under the current one that holds a .cpp file.
function(settle_list_folders variable)
  file(GLOB_RECURSE folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*.cpp)
  list(FILTER folders INCLUDE REGEX /)
  list(TRANSFORM folders REPLACE "/[^/]*$" "")
  list(REMOVE_DUPLICATES folders)
  set(${variable} ${folders} PARENT_SCOPE)
endfunction()

# Code that runs for microseconds gains nothing from the optimiser's slower passes.
set(SETTLE_QUICK_TO_COMPILE $<$<CONFIG:Release>:-Og>)

set(SETTLE_COMMON_HEADERS <algorithm> <array> <atomic> <bit> <chrono> <condition_variable> <deque> <functional> <map>
  <memory> <mutex> <optional> <random> <set> <span> <stdexcept> <string> <thread> <vector>)
