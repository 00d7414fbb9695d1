// Transposing 64x64 tiles of bits, one tile in each lane of a vector.
//
// A transpose swaps the row number of every bit with its column number. Each number has six binary
// digits, and the digits can be swapped one at a time, in any order. Swapping the digit of value D
// exchanges the two off-diagonal D x D blocks in every aligned square of side 2D. On a 4x4 tile:
//
//     a b c d              a b i j              a e i m
//     e f g h    D = 2     e f m n    D = 1     b f j n
//     i j k l   ------->   c d k l   ------->   c g k o
//     m n o p              g h o p              d h l p
#pragma once

#include <cstddef>

#include "base/word.hpp"
#include "bits/cpu.hpp"

namespace settle::bits {

/// The columns whose number lacks the binary digit `distance`: 0x5555... for 1, 0x3333... for 2,
/// and so on. Multiplying that pattern by 2^distance + 1 fills its gaps, which gives all ones.
constexpr Word columns_without_digit(std::size_t distance) {
  return ~Word{0} / ((Word{1} << distance) + 1);
}

/// Swaps the off-diagonal blocks in two rows that are `Distance` apart. This is a delta swap: two
/// groups of bits trade places when each is XORed with their difference.
template <class Cpu, std::size_t Distance>
SETTLE_KERNEL void swap_blocks(typename Cpu::Vector& upper, typename Cpu::Vector& lower) {
  constexpr Word kLeftBlocks = columns_without_digit(Distance);
  const typename Cpu::Vector difference = ((upper >> Distance) ^ lower) & kLeftBlocks;
  upper ^= difference << Distance;
  lower ^= difference;
}

/// Swaps three digits (4 * Stride, 2 * Stride and Stride) in eight rows that are `Stride` apart.
/// Those swaps involve no other row, so the eight stay in registers throughout.
template <class Cpu, std::size_t Stride>
SETTLE_KERNEL void swap_three_digits(const typename Cpu::Vector* from, typename Cpu::Vector* to) {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array would drop the vector attributes.
  typename Cpu::Vector rows[8];
  for (std::size_t i = 0; i < 8; ++i) rows[i] = from[i * Stride];

  for (std::size_t i = 0; i < 4; ++i) swap_blocks<Cpu, 4 * Stride>(rows[i], rows[i + 4]);
  for (std::size_t i = 0; i < 4; ++i) {
    const std::size_t upper = i + (i & 2);  // 0, 1, 4 and 5.
    swap_blocks<Cpu, 2 * Stride>(rows[upper], rows[upper + 2]);
  }
  for (std::size_t i = 0; i < 4; ++i) swap_blocks<Cpu, Stride>(rows[2 * i], rows[2 * i + 1]);

  for (std::size_t i = 0; i < 8; ++i) to[i * Stride] = rows[i];
}

/// Reads 64 vectors, and transposes the tile in each of their lanes. `to` may equal `from`.
template <class Cpu>
SETTLE_KERNEL void transpose_tiles(const Word* from, Word* to) {
  const auto* source = reinterpret_cast<const typename Cpu::Vector*>(from);
  auto* result = reinterpret_cast<typename Cpu::Vector*>(to);

  // The digits 32, 16 and 8 are swapped first, and then 4, 2 and 1.
  for (std::size_t i = 0; i < 8; ++i) swap_three_digits<Cpu, 8>(source + i, result + i);
  for (std::size_t i = 0; i < 8; ++i) swap_three_digits<Cpu, 1>(result + 8 * i, result + 8 * i);
}

}  // namespace settle::bits
