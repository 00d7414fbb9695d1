// Compiled once for each reader, with SETTLE_READER naming it.
#include <cstddef>
#include <cstdint>

#include "fuzz/properties.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const settle::fuzz::Property property = settle::fuzz::properties().at(SETTLE_READER);
  property({reinterpret_cast<const char*>(data), size});
  return 0;
}
