// Operations on 64-bit words, and on arrays of words that hold a set of bits or a long number.
// Bit i of an array is bit i % 64 of word i / 64.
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

/// The quotient, rounded up.
constexpr std::size_t divide_up(std::size_t dividend, std::size_t divisor) {
  return (dividend + divisor - 1) / divisor;
}

/// The number of words that hold so many bits.
constexpr std::size_t words_for(std::size_t bits) { return divide_up(bits, 64); }

/// A word whose lowest `count` bits are set.
constexpr Word low_bits(std::size_t count) {
  return count >= 64 ? ~Word{0} : (Word{1} << count) - 1;
}

constexpr std::size_t count_ones(Word word) {
  return static_cast<std::size_t>(std::popcount(word));
}

/// One more than the index of the highest set bit, or 0 if none is set.
constexpr std::size_t width_of(Word word) { return static_cast<std::size_t>(std::bit_width(word)); }

/// The index of the lowest set bit, or 64 if none is set.
constexpr std::size_t lowest_one(Word word) {
  return static_cast<std::size_t>(std::countr_zero(word));
}

inline bool test_bit(const Word* words, std::size_t bit) {
  return ((words[bit / 64] >> (bit % 64)) & 1) != 0;
}
inline void set_bit(Word* words, std::size_t bit) { words[bit / 64] |= Word{1} << (bit % 64); }

/// Calls `visit` with the index of each set bit, lowest first.
template <class Visit>
void for_each_one(const Word* words, std::size_t count, Visit&& visit) {
  for (std::size_t i = 0; i < count; ++i) {
    // `rest & (rest - 1)` is `rest` without its lowest set bit.
    for (Word rest = words[i]; rest != 0; rest &= rest - 1) visit(64 * i + lowest_one(rest));
  }
}

/// Copies a short array, such as a search's key. For a few words, a loop is faster than memcpy.
inline void copy_words(Word* to, const Word* from, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    to[i] = from[i];
    asm("");  // This keeps the compiler from turning the loop into a call to memcpy.
  }
}

/// Compares two short arrays. For a few words, a loop is faster than memcmp.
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

/// Reads a value from an address that need not be aligned for it.
template <class Value>
Value load(const void* bytes) {
  Value value{};
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

}  // namespace settle::bits
