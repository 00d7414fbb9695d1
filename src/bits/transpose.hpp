#pragma once

#include <array>
#include <cstddef>

#include "bits/cpu.hpp"

namespace settle::bits {

/// Exchanges the bit `Distance` of the row index with the same bit of the column index, for two
/// rows that far apart.
template <class Cpu, std::size_t Distance>
SETTLE_KERNEL void exchange(typename Cpu::Vector& upper, typename Cpu::Vector& lower) {
  constexpr Word kLeftHalves = ~Word{0} / ((Word{1} << Distance) + 1);
  const typename Cpu::Vector difference = ((upper >> Distance) ^ lower) & kLeftHalves;
  upper ^= difference << Distance;
  lower ^= difference;
}

/// Three of the six exchanges, on eight rows `Stride` apart that stay in registers meanwhile.
template <class Cpu, std::size_t Stride>
SETTLE_KERNEL void exchange_eight(const typename Cpu::Vector* from, typename Cpu::Vector* to) {
  typename Cpu::Vector
      rows[8];  // NOLINT(modernize-avoid-c-arrays): std::array would drop the vector attributes.
  for (std::size_t i = 0; i < 8; ++i) rows[i] = from[i * Stride];
  for (std::size_t i = 0; i < 4; ++i) exchange<Cpu, 4 * Stride>(rows[i], rows[i + 4]);
  for (std::size_t i = 0; i < 4; ++i) {
    exchange<Cpu, 2 * Stride>(rows[i + (i & 2)], rows[i + (i & 2) + 2]);
  }
  for (std::size_t i = 0; i < 4; ++i) exchange<Cpu, Stride>(rows[2 * i], rows[2 * i + 1]);
  for (std::size_t i = 0; i < 8; ++i) to[i * Stride] = rows[i];
}

/// Transposes the 64x64 bit tile in each lane of 64 vectors. `to` may be `from`.
template <class Cpu>
SETTLE_KERNEL void transpose_tiles(const Word* from, Word* to) {
  const auto* source = reinterpret_cast<const typename Cpu::Vector*>(from);
  auto* result = reinterpret_cast<typename Cpu::Vector*>(to);
  for (std::size_t i = 0; i < 8; ++i) exchange_eight<Cpu, 8>(source + i, result + i);
  for (std::size_t i = 0; i < 8; ++i) exchange_eight<Cpu, 1>(result + 8 * i, result + 8 * i);
}

}  // namespace settle::bits
