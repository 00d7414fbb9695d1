#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace settle::bits {

static_assert(std::endian::native == std::endian::little,
              "the kernels read bytes as little-endian words");

using Word = std::uint64_t;
using DoubleWord = __uint128_t;

constexpr std::size_t divide_up(std::size_t dividend, std::size_t divisor) {
  return (dividend + divisor - 1) / divisor;
}
constexpr std::size_t words_for(std::size_t bits) { return divide_up(bits, 64); }
constexpr Word low_bits(std::size_t count) {
  return count >= 64 ? ~Word{0} : (Word{1} << count) - 1;
}

constexpr std::size_t count_ones(Word word) {
  return static_cast<std::size_t>(std::popcount(word));
}
constexpr std::size_t width_of(Word word) { return static_cast<std::size_t>(std::bit_width(word)); }
constexpr std::size_t lowest_one(Word word) {
  return static_cast<std::size_t>(std::countr_zero(word));
}

inline bool test_bit(const Word* words, std::size_t bit) {
  return (words[bit / 64] >> bit % 64 & 1) != 0;
}
inline void set_bit(Word* words, std::size_t bit) { words[bit / 64] |= Word{1} << bit % 64; }

/// Calls `visit` with the index of each set bit, lowest first.
template <class Visit>
void for_each_one(const Word* words, std::size_t count, Visit&& visit) {
  for (std::size_t i = 0; i < count; ++i) {
    for (Word rest = words[i]; rest != 0; rest &= rest - 1) visit(64 * i + lowest_one(rest));
  }
}

/// Keys are a few words long, where these loops beat calls to memcpy and memcmp.
inline void copy_words(Word* to, const Word* from, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    to[i] = from[i];
    asm("");  // Keeps the compiler from turning the loop back into that call.
  }
}

inline bool same_words(const Word* left, const Word* right, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    if (left[i] != right[i]) return false;
  }
  return true;
}

/// Adds one number of `count` words to another, and returns whether the sum overflowed.
inline bool add_words(Word* sum, const Word* addend, std::size_t count) {
  Word carry = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const DoubleWord total = DoubleWord{sum[i]} + addend[i] + carry;
    sum[i] = static_cast<Word>(total);
    carry = static_cast<Word>(total >> 64);
  }
  return carry != 0;
}

template <class Value>
Value load(const void* bytes) {
  Value value{};
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

}  // namespace settle::bits
