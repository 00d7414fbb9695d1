// The fuzzer of the reader that the environment variable SETTLE_READER names.
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "fuzz/properties.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const reader = std::getenv("SETTLE_READER");
  static const settle::fuzz::Property property =
      settle::fuzz::properties().at(reader == nullptr ? "" : reader);
  property({reinterpret_cast<const char*>(data), size});
  return 0;
}
