# The flags that every target of this project gets, and that its users do not.

if(SETTLE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SETTLE_BUILD_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(SETTLE_EMULATE_AVX512)
  add_compile_definitions(SETTLE_EMULATE_AVX512)
endif()

# Only fmt's headers are used, so programs that link the library need nothing of it.
find_path(SETTLE_FMT_INCLUDE_DIR fmt/format.h REQUIRED DOC "Where fmt's headers are (Debian: libfmt-dev)")

function(settle_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_STANDARD 20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE ${SETTLE_FMT_INCLUDE_DIR})
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
    # GCC 12 reports an overlap in its own std::string concatenation (GCC bug 105651).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    $<$<BOOL:${SETTLE_WERROR}>:-Werror>
    -ffunction-sections -fdata-sections)
endfunction()
