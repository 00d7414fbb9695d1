// Byte comparison for each kind of processor: `match` sets bit i if text[i] is `symbol`, for 64
// bytes. It is kept apart from cpu.hpp because the intrinsics' header is slow to compile.
#pragma once

#include "bits/cpu.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace settle::bits {

/// SWAR: finds the zero bytes of each word's difference, then gathers their high bits with one
/// multiplication.
inline Word match(Portable /*cpu*/, const char* text, char symbol) {
  constexpr Word kOnes = 0x0101010101010101;
  constexpr Word kLowSeven = 0x7F * kOnes;
  constexpr Word kGatherHighBits = 0x0002040810204081;
  Word matches = 0;
  for (std::size_t i = 0; i < 8; ++i) {
    const Word difference = load<Word>(text + 8 * i) ^ (static_cast<unsigned char>(symbol) * kOnes);
    const Word zero_bytes = ~(((difference & kLowSeven) + kLowSeven) | difference | kLowSeven);
    matches |= (zero_bytes * kGatherHighBits >> 56) << (8 * i);
  }
  return matches;
}

#ifdef __x86_64__

[[gnu::target(SETTLE_AVX2)]] inline Word match(Avx2 /*cpu*/, const char* text, char symbol) {
  const __m256i wanted = _mm256_set1_epi8(symbol);
  const auto* halves = reinterpret_cast<const __m256i*>(text);
  const int low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves), wanted));
  const int high = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves + 1), wanted));
  return static_cast<std::uint32_t>(low) | Word{static_cast<std::uint32_t>(high)} << 32;
}

[[gnu::target(SETTLE_AVX512)]] inline Word match(Avx512 /*cpu*/, const char* text, char symbol) {
#ifdef SETTLE_EMULATE_AVX512
  return match(Avx2{}, text, symbol);
#else
  return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(text), _mm512_set1_epi8(symbol));
#endif
}

#endif

}  // namespace settle::bits
