// Tricks that treat a word as eight bytes, and work on all of them at once (often called SWAR).
// Byte 0 is the least significant, which is also the first in memory.
#pragma once

#include <cassert>
#include <cstdint>

#include "base/word.hpp"

namespace settle::bits {

/// A word with `byte` in each of its bytes.
constexpr Word in_every_byte(std::uint8_t byte) { return byte * Word{0x0101010101010101}; }

/// Turns each zero byte into 0x80, and every other byte into zero.
constexpr Word flag_zero_bytes(Word word) {
  // Adding 0x7F to the low seven bits of a byte sets its high bit unless they are all zero, and
  // never carries into the next byte.
  constexpr Word kLowSeven = in_every_byte(0x7F);
  return ~(((word & kLowSeven) + kLowSeven) | word | kLowSeven);
}

/// Moves the high bit of byte i to bit i. No other bit of `flags` may be set.
constexpr Word gather_byte_flags(Word flags) {
  assert((flags & in_every_byte(0x7F)) == 0);

  // The product is the sum of the word shifted left by 0, 7, ..., 49. The shift by 49 - 7i takes
  // the flag of byte i to bit 56 + i. No two terms have a bit in common, so nothing carries.
  constexpr Word kEverySeventhBit = 0x0002040810204081;
  return (flags * kEverySeventhBit) >> 56;
}

/// Moves bit i of `byte` to the low bit of byte i.
constexpr Word spread_over_bytes(std::uint8_t byte) {
  // Byte i keeps only bit i of its copy. Adding 0x7F then carries that bit up to the high bit.
  constexpr Word kDiagonal = 0x8040201008040201;
  const Word own_bits = in_every_byte(byte) & kDiagonal;
  return ((own_bits + in_every_byte(0x7F)) >> 7) & in_every_byte(1);
}

}  // namespace settle::bits
