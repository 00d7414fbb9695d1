#include <gmock/gmock.h>

#include "base/factorial_ratio.hpp"
#include "support/samples.hpp"

namespace settle {
namespace {

TEST(Numbers, CrossSixtyFourBitsBothWays) {
  const BigInt limit = BigInt(UINT64_MAX) + 1;
  EXPECT_EQ(limit.to_string(), "18446744073709551616");
  EXPECT_EQ(limit.to_uint64(), std::nullopt);
  EXPECT_EQ(limit.bit_width(), 65);
  EXPECT_EQ((limit - 1).to_uint64(), UINT64_MAX);
  EXPECT_EQ(limit * limit, BigInt::from_decimal("000340282366920938463463374607431768211456"));
  EXPECT_EQ(limit * limit / UINT64_MAX, limit + 1);
  EXPECT_EQ(limit * limit % UINT64_MAX, 1);
  EXPECT_TRUE(BigInt(5) < limit && limit > 5 && limit < limit + 1 && limit + 1 > limit);
  EXPECT_EQ(BigInt::from_words(std::array<std::uint64_t, 2>{7, 0}), 7);
}

TEST(Numbers, RefuseWhatTheyCannotHold) {
  EXPECT_THROW(BigInt(1) - 2, std::domain_error);
  EXPECT_THROW(BigInt(1) / 0, std::domain_error);
  EXPECT_THROW(BigInt(1) % 0, std::domain_error);
  EXPECT_THROW(BigInt::from_decimal("-1"), InputError);
  EXPECT_THROW(BigInt::from_decimal(""), InputError);
}

TEST(Numbers, BinomialsMatchPascalUnderAnyModulus) {
  std::vector<BigInt> row{1};
  for (std::size_t n = 0; n <= 90; ++n) {
    for (std::size_t k = 0; k <= n; ++k) {
      FactorialRatio ratio(n);
      ratio.multiply_binomial(n, k);
      ASSERT_EQ(ratio.exact(), row[k]);
      for (const std::uint64_t modulus : {1L, 2L, 12L, 1L << 32, INT64_MAX}) {
        ASSERT_EQ(ratio.modulo(modulus), row[k] % modulus);
      }
    }
    row.emplace_back();
    for (std::size_t k = n + 1; k > 0; --k) row[k] = row[k] + row[k - 1];
  }
}

}  // namespace
}  // namespace settle
