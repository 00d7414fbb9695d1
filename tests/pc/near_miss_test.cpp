// What a player is told when one queue has no perfect clear.
#include <gmock/gmock.h>

#include "pc/players_text.hpp"

namespace settle::pc::players_text {
namespace {

TEST(Unsolved, NamesANearMiss) {
  const Note lower = why_unsolved({.field = {.rows = kTwoRows}, .pattern = "OOSZSZS"});
  EXPECT_EQ(lower.text, "this queue has no perfect clear of 4 rows, but it has one of 2 rows");
  EXPECT_EQ(lower.diagnosis.fault, Fault::kLinesToClear);

  const Field opener{.rows = kOpenerRows};
  EXPECT_THAT(why_unsolved({.field = opener, .pattern = "TIO", .keep = "T"}).text,
              testing::HasSubstr("has a perfect clear, but none"));
  EXPECT_EQ(why_unsolved({.field = opener, .pattern = "SSSS"}).text,
            "this queue has no perfect clear of 4 rows");
}

}  // namespace
}  // namespace settle::pc::players_text
