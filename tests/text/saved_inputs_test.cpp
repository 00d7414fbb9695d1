// Replays the fuzzers' saved inputs, so that a build without libFuzzer checks them too.
#include <gmock/gmock.h>

#include "fuzz/properties.hpp"
#include "support/shell.hpp"

namespace settle {
namespace {

TEST(SavedInputs, KeepTheFuzzedProperties) {
  for (const auto& [reader, property] : fuzz::properties()) {
    for (const auto& file :
         std::filesystem::directory_iterator(SETTLE_SOURCE_FOLDER "/tests/fuzz/inputs/" + reader)) {
      EXPECT_NO_THROW(property(read_text(file))) << file;
    }
  }
}

}  // namespace
}  // namespace settle
