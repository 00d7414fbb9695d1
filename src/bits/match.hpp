// Finding a character in 64 bytes of text, once for each kind of processor. `match` returns a word
// whose bit i is set if text[i] is `symbol`:
//
//     text               # . . # # . + .  ...
//     match(text, '#')   1 0 0 1 1 0 0 0  ...   (bit 0 first)
//
// This is kept apart from cpu.hpp because the intrinsics' header is slow to compile.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/word.hpp"
#include "bits/byte_tricks.hpp"
#include "bits/cpu.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace settle::bits {

inline Word match(Portable /*cpu*/, const char* text, char symbol) {
  const Word wanted = in_every_byte(static_cast<std::uint8_t>(symbol));
  Word matches = 0;
  for (std::size_t first = 0; first < 64; first += 8) {
    const Word difference = load<Word>(text + first) ^ wanted;
    matches |= gather_byte_flags(flag_zero_bytes(difference)) << first;
  }
  return matches;
}

#ifdef __x86_64__

[[gnu::target(SETTLE_AVX2)]] inline Word match(Avx2 /*cpu*/, const char* text, char symbol) {
  const __m256i wanted = _mm256_set1_epi8(symbol);
  const auto* halves = reinterpret_cast<const __m256i*>(text);
  const int low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves), wanted));
  const int high = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves + 1), wanted));
  return static_cast<std::uint32_t>(low) | (Word{static_cast<std::uint32_t>(high)} << 32);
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
