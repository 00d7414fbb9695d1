// Tests of the operations on words, and of the seeded draws that are built on them.
#include <gmock/gmock.h>

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "base/word.hpp"

namespace settle {
namespace {

using testing::ElementsAre;

TEST(Words, HaveMasksAndSizesUpToTheirFullWidth) {
  EXPECT_EQ(bits::low_bits(0), 0U);
  EXPECT_EQ(bits::low_bits(63), UINT64_MAX / 2);
  EXPECT_EQ(bits::low_bits(64), UINT64_MAX);
  EXPECT_EQ(bits::words_for(0), 0U);
  EXPECT_EQ(bits::words_for(64), 1U);
  EXPECT_EQ(bits::words_for(65), 2U);
}

TEST(Words, VisitTheirSetBitsInOrder) {
  std::array<bits::Word, 3> words{};
  for (const std::size_t bit : {191, 0, 64, 63}) bits::set_bit(words.data(), bit);
  EXPECT_TRUE(bits::test_bit(words.data(), 64));
  EXPECT_FALSE(bits::test_bit(words.data(), 65));

  std::vector<std::size_t> ones;
  bits::for_each_one(words.data(), words.size(), [&](std::size_t bit) { ones.push_back(bit); });
  EXPECT_THAT(ones, ElementsAre(0, 63, 64, 191));
}

TEST(Words, CarryFromOneToTheNext) {
  std::array<bits::Word, 2> sum{UINT64_MAX, 1};
  const std::array<bits::Word, 2> one{1, 0};
  EXPECT_FALSE(bits::add_words(sum.data(), one.data(), 2));
  EXPECT_THAT(sum, ElementsAre(0, 2));

  sum = {UINT64_MAX, UINT64_MAX};
  EXPECT_TRUE(bits::add_words(sum.data(), one.data(), 2));
  EXPECT_THAT(sum, ElementsAre(0, 0));
}

TEST(SeededDraws, AreTheSameOnEveryMachine) {
  // The C++ standard states the 10000th output of this engine from this seed.
  Random random(5489);
  for (int draw = 1; draw < 10000; ++draw) random.below(SIZE_MAX);
  EXPECT_EQ(random.below(SIZE_MAX), 9981545732273789042U);
}

TEST(SeededDraws, DependOnEveryByteOfAKey) {
  const std::string key(5000, 'k');
  EXPECT_EQ(Random(key + 'a').below(SIZE_MAX), Random(key + 'a').below(SIZE_MAX));
  EXPECT_NE(Random(key + 'a').below(SIZE_MAX), Random(key + 'b').below(SIZE_MAX));
}

TEST(SeededDraws, ReachBothEndsAndNothingElse) {
  Random random(1);
  const BigInt two_to_the_64 = BigInt(UINT64_MAX) + 1;
  std::set<std::size_t> small;
  std::set<std::uint64_t> top_words;
  for (int draw = 0; draw < 100; ++draw) {
    small.insert(random.between(3, 5));
    std::vector<std::uint64_t> words = random.big_below(two_to_the_64 * 3).to_words();
    words.resize(2);
    top_words.insert(words[1]);
  }
  EXPECT_THAT(small, ElementsAre(3, 4, 5));
  EXPECT_THAT(top_words, ElementsAre(0, 1, 2));
}

TEST(SeededDraws, ShuffleEvenly) {
  Random random(1);
  std::map<std::string, int> orders;
  for (int draw = 0; draw < 6000; ++draw) {
    std::string letters = "abc";
    random.shuffle(letters);
    ++orders[letters];
  }
  EXPECT_EQ(orders.size(), 6U);
  for (const auto& [order, count] : orders) EXPECT_NEAR(count, 1000, 90) << order;
}

}  // namespace
}  // namespace settle
