// Wide integers against std::bitset, both those that are inlined and those that share their loops.
#include "bits/wide.hpp"

#include <gmock/gmock.h>

#include <bitset>

#include "base/random.hpp"

namespace settle::bits {
namespace {

template <std::size_t Words>
std::bitset<64 * Words> bitset_of(const Wide<Words>& wide) {
  std::bitset<64 * Words> plain;
  for (std::size_t bit = 0; bit < plain.size(); ++bit) {
    plain[bit] = test_bit(wide.words.data(), bit);
  }
  return plain;
}

template <std::size_t Words>
Wide<Words> random_wide(Random& random) {
  Wide<Words> wide;
  for (std::size_t bit = 0; bit < 64 * Words; ++bit) {
    if (random.one_in(2)) set_bit(wide.words.data(), bit);
  }
  return wide;
}

template <std::size_t Words>
void expect_like_bitset() {
  Random random(3);
  const Wide<Words> one = random_wide<Words>(random);
  const Wide<Words> other = random_wide<Words>(random);

  EXPECT_EQ(bitset_of(one & other), bitset_of(one) & bitset_of(other));
  EXPECT_EQ(bitset_of(one | other), bitset_of(one) | bitset_of(other));
  EXPECT_EQ(bitset_of(one ^ other), bitset_of(one) ^ bitset_of(other));
  EXPECT_EQ(count_all_ones(one), bitset_of(one).count());

  for (std::size_t shift = 0; shift <= 64 * Words; ++shift) {
    ASSERT_EQ(bitset_of(one << shift), bitset_of(one) << shift) << shift;
    ASSERT_EQ(bitset_of(one >> shift), bitset_of(one) >> shift) << shift;
  }
}

TEST(Wide, InlinedOperationsMatchABitset) { expect_like_bitset<kMostInlinedWords>(); }

TEST(Wide, SharedOperationsMatchABitset) { expect_like_bitset<kMostInlinedWords + 1>(); }

TEST(Wide, WidthIsPastTheHighestSetBit) {
  EXPECT_EQ(whole_width_of(Word{0}), 0);
  EXPECT_EQ(whole_width_of(Wide<4>()), 0);
  EXPECT_EQ(whole_width_of(DoubleWord{5} << 64), 67);
  for (std::size_t bit = 0; bit < 256; ++bit) {
    EXPECT_EQ(whole_width_of((Wide<4>(1) << bit) | Wide<4>(1)), bit + 1);
  }
}

TEST(Wide, IsMadeFromOnlyTheWordsGiven) {
  const std::array<Word, 3> words{7, 8, 9};
  EXPECT_THAT(words_of(from_words<Wide<4>>(words.data(), 2)), testing::ElementsAre(7, 8, 0, 0));
  EXPECT_THAT(words_of(from_words<DoubleWord>(words.data(), 1)), testing::ElementsAre(7, 0));
}

TEST(Wide, TheNarrowestTypeWithASpareBitIsChosen) {
  const auto words_chosen = [](std::size_t bits) {
    return with_type_for(bits, []<class Bits>(const Bits& /*zero*/) { return kWordsIn<Bits>; });
  };
  EXPECT_EQ(words_chosen(63), 1);
  EXPECT_EQ(words_chosen(64), 2);
  EXPECT_EQ(words_chosen(128), 4);
  EXPECT_EQ(words_chosen(256), 16);
  EXPECT_EQ(words_chosen(1024), 128);
  EXPECT_EQ(words_chosen(kWidestBits - 1), kWidestBits / 64);
}

}  // namespace
}  // namespace settle::bits
