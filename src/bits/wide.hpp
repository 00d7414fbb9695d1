// Unsigned integers of one, two or many words behind the same few operations.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>

#include "bits/word.hpp"

namespace settle::bits {

template <std::size_t Words>
struct Wide {
  std::array<Word, Words> words{};

  Wide() = default;
  explicit Wide(Word low) { words[0] = low; }
  explicit operator Word() const { return words[0]; }

  friend bool operator==(const Wide& left, const Wide& right) { return left.words == right.words; }

  friend Wide operator&(Wide left, const Wide& right) {
    for (std::size_t i = 0; i < Words; ++i) left.words[i] &= right.words[i];
    return left;
  }
  friend Wide operator|(Wide left, const Wide& right) {
    for (std::size_t i = 0; i < Words; ++i) left.words[i] |= right.words[i];
    return left;
  }
  friend Wide operator^(Wide left, const Wide& right) {
    for (std::size_t i = 0; i < Words; ++i) left.words[i] ^= right.words[i];
    return left;
  }
  friend Wide operator<<(const Wide& value, std::size_t count) {
    Wide shifted;
    for (std::size_t to = count / 64, from = 0; to < Words; ++to, ++from) {
      const Word below = from == 0 ? 0 : value.words[from - 1];
      shifted.words[to] = value.words[from] << count % 64 | below >> 1 >> (63 - count % 64);
    }
    return shifted;
  }
  friend Wide operator>>(const Wide& value, std::size_t count) {
    Wide shifted;
    for (std::size_t to = 0, from = count / 64; from < Words; ++to, ++from) {
      const Word above = from + 1 == Words ? 0 : value.words[from + 1];
      shifted.words[to] = value.words[from] >> count % 64 | above << 1 << (63 - count % 64);
    }
    return shifted;
  }
};

template <class Bits>
inline constexpr std::size_t kWordsIn = sizeof(Bits) / sizeof(Word);

template <class Bits>
std::array<Word, kWordsIn<Bits>> words_of(const Bits& value) {
  return load<std::array<Word, kWordsIn<Bits>>>(&value);
}

/// `count` must be from 1 to the words in `Bits`.
template <class Bits>
Bits from_words(const Word* words, std::size_t count) {
  std::array<Word, kWordsIn<Bits>> padded{};
  for (std::size_t i = 0; i < padded.size(); ++i) padded[i] = i == 0 || i < count ? words[i] : 0;
  Bits value;
  std::memcpy(static_cast<void*>(&value), padded.data(), sizeof value);
  return value;
}

template <class Bits>
std::size_t count_all_ones(const Bits& value) {
  std::size_t count = 0;
  for (const Word word : words_of(value)) count += count_ones(word);
  return count;
}

inline constexpr std::size_t kWidestBits = 1 << 16;

/// Calls `use` with a zero of the narrowest type that has more than `bits` bits, which must be below kWidestBits.
template <class Use>
auto with_type_for(std::size_t bits, const Use& use) {
  if (bits < 64) return use(Word{});
  if (bits < 128) return use(DoubleWord{});
  if (bits < 256) return use(Wide<4>{});
  if (bits < 1024) return use(Wide<16>{});
  if (bits < 8192) return use(Wide<128>{});
  return use(Wide<kWidestBits / 64>{});
}

}  // namespace settle::bits
