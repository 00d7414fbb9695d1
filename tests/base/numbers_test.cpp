// Tests of big integers, ratios of factorials and modular arithmetic.
#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <stdexcept>

#include "base/factorial_ratio.hpp"
#include "base/modular.hpp"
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
  EXPECT_LT(BigInt(5), limit);
  EXPECT_GT(limit, BigInt(5));
  EXPECT_LT(limit, limit + 1);
  EXPECT_GT(limit + 1, limit);
  EXPECT_THAT((limit + 7).to_words(), testing::ElementsAre(7, 1));
  EXPECT_THAT(BigInt().to_words(), testing::ElementsAre(0));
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

TEST(Numbers, RatiosOfFactorialsDivideExactly) {
  // The arrangements of the letters of MISSISSIPPI.
  FactorialRatio ratio(11);
  ratio.multiply_factorial(11, 1);
  ratio.multiply_factorial(4, -2);
  ratio.multiply_factorial(2, -1);
  EXPECT_EQ(ratio.exact(), 34650);
  EXPECT_NEAR(ratio.bits(), std::log2(34650), 1e-9);
  EXPECT_THROW(ratio.exact([] { throw std::runtime_error("stop"); }), std::runtime_error);
}

TEST(Numbers, PowersMatchRepeatedMultiplication) {
  for (const std::uint64_t modulus : {1L, 12L, 1'000'000'007L, INT64_MAX}) {
    const std::uint64_t base = UINT64_MAX - 4;
    BigInt power = 1;
    for (std::uint64_t exponent = 0; exponent < 20; ++exponent) {
      ASSERT_EQ(power_modulo(base, exponent, modulus), power % modulus);
      power = power * base;
    }
  }
}

TEST(Numbers, AreReducedOnlyOnceTheyReachTheModulus) {
  EXPECT_FALSE(reduce(6, {.modulus = 7}).reduced);
  EXPECT_TRUE(reduce(7, {.modulus = 7}).reduced);
  EXPECT_EQ(reduce(9, {.modulus = 7}).value, 2);

  EXPECT_NO_THROW(check_modulus({.modulus = INT64_MAX}));
  EXPECT_THROW(check_modulus({.modulus = 0}), InputError);
  EXPECT_THROW(check_modulus({.modulus = std::uint64_t{1} << 63}), InputError);
}

}  // namespace
}  // namespace settle
