// Tests of the CSV writer.
#include "base/csv.hpp"

#include <gtest/gtest.h>

namespace settle {
namespace {

TEST(Csv, QuotesOnlyTheCellsThatNeedIt) {
  EXPECT_EQ(csv_row({"plain", "", "a,b", "say \"hi\"", "two\nlines"}),
            "plain,,\"a,b\",\"say \"\"hi\"\"\",\"two\nlines\"");
}

TEST(Csv, KeepsFormulasAndStrayBytesAsText) {
  EXPECT_EQ(csv_row({"=1+1", " @a", "a-b", "\xFF"}), "'=1+1,' @a,a-b,\uFFFD");
}

}  // namespace
}  // namespace settle
