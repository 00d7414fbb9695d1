// Unsigned integers of one, two or many words behind the same few operations.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>

#include "base/word.hpp"
#include "bits/cpu.hpp"

namespace settle::bits {

/// Up to this many words, arithmetic is unrolled into the kernels. Wider values call one shared
/// copy of each loop, which costs little beside the loop itself and saves most of the time that it
/// takes to compile a drop search.
inline constexpr std::size_t kMostInlinedWords = 4;

SETTLE_KERNEL void shift_left(const Word* value, std::size_t words, std::size_t count,
                              Word* shifted) {
  for (std::size_t to = count / 64, from = 0; to < words; ++to, ++from) {
    const Word below = from == 0 ? 0 : value[from - 1];
    shifted[to] = value[from] << count % 64 | below >> 1 >> (63 - count % 64);
  }
}

SETTLE_KERNEL void shift_right(const Word* value, std::size_t words, std::size_t count,
                               Word* shifted) {
  for (std::size_t to = 0, from = count / 64; from < words; ++to, ++from) {
    const Word above = from + 1 == words ? 0 : value[from + 1];
    shifted[to] = value[from] >> count % 64 | above << 1 << (63 - count % 64);
  }
}

enum class WordOperation { kAnd, kOr, kXor, kShiftLeft, kShiftRight };

/// `result` starts as zeros for a shift by `count`, and as the left operand for the others.
SETTLE_KERNEL void apply(WordOperation operation, const Word* value, std::size_t words,
                         std::size_t count, Word* result) {
  if (operation == WordOperation::kShiftLeft) shift_left(value, words, count, result);
  if (operation == WordOperation::kShiftRight) shift_right(value, words, count, result);
  for (std::size_t i = 0; operation == WordOperation::kAnd && i < words; ++i) result[i] &= value[i];
  for (std::size_t i = 0; operation == WordOperation::kOr && i < words; ++i) result[i] |= value[i];
  for (std::size_t i = 0; operation == WordOperation::kXor && i < words; ++i) result[i] ^= value[i];
}

void apply_shared(WordOperation operation, const Word* value, std::size_t words, std::size_t count,
                  Word* result);
std::size_t count_ones_shared(const Word* value, std::size_t words);

template <std::size_t Words>
struct Wide {
  std::array<Word, Words> words{};

  Wide() = default;
  explicit Wide(Word low) { words[0] = low; }
  explicit operator Word() const { return words[0]; }

  friend bool operator==(const Wide& left, const Wide& right) { return left.words == right.words; }
  friend Wide operator&(const Wide& left, const Wide& right) {
    return applied<WordOperation::kAnd>(left, right);
  }
  friend Wide operator|(const Wide& left, const Wide& right) {
    return applied<WordOperation::kOr>(left, right);
  }
  friend Wide operator^(const Wide& left, const Wide& right) {
    return applied<WordOperation::kXor>(left, right);
  }
  friend Wide operator<<(const Wide& value, std::size_t count) {
    return applied<WordOperation::kShiftLeft>({}, value, count);
  }
  friend Wide operator>>(const Wide& value, std::size_t count) {
    return applied<WordOperation::kShiftRight>({}, value, count);
  }

 private:
  template <WordOperation Operation>
  static Wide applied(const Wide& initial, const Wide& value, std::size_t count = 0) {
    Wide result = initial;
    if constexpr (Words <= kMostInlinedWords) {
      apply(Operation, value.words.data(), Words, count, result.words.data());
    } else {
      apply_shared(Operation, value.words.data(), Words, count, result.words.data());
    }
    return result;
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
  if constexpr (kWordsIn < Bits >> kMostInlinedWords) {
    return count_ones_shared(value.words.data(), kWordsIn<Bits>);
  } else {
    std::size_t count = 0;
    for (const Word word : words_of(value)) count += count_ones(word);
    return count;
  }
}

template <class Bits>
std::size_t whole_width_of(const Bits& value) {
  std::size_t width = 0;
  const auto words = words_of(value);
  for (std::size_t i = 0; i < words.size(); ++i) {
    width =
        std::max(width, (64 * i + width_of(words[i])) & -static_cast<std::size_t>(words[i] != 0));
  }
  return width;
}

inline constexpr std::size_t kWidestBits = 1 << 16;

/// Calls `use` with a zero of the narrowest type that has more than `bits` bits, which must be
/// below kWidestBits.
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
