#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include "base/word.hpp"
#include "settle/big_int.hpp"

namespace settle {

/// Exactly uniform draws that are the same everywhere. The standard fixes its engines, but not its
/// distributions.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}
  /// Every byte of the key counts, however long it is.
  explicit Random(std::string_view key) {
    const std::vector<unsigned char> bytes(key.begin(), key.end());
    std::seed_seq sequence(bytes.begin(), bytes.end());
    engine_.seed(sequence);
  }

  /// From 0 to `bound` - 1. `bound` must be positive.
  std::size_t below(std::size_t bound) {
    const std::uint64_t mask = bits::low_bits(bits::width_of(bound - 1));
    std::uint64_t value = engine_() & mask;
    while (value >= bound) value = engine_() & mask;
    return static_cast<std::size_t>(value);
  }

  BigInt big_below(const BigInt& bound) {
    std::vector<std::uint64_t> words(bits::words_for(bound.bit_width()));
    while (true) {
      for (std::uint64_t& word : words) word = engine_();
      words.back() &= bits::low_bits(bound.bit_width() - 64 * (words.size() - 1));
      if (BigInt value = BigInt::from_words(words); value < bound) return value;
    }
  }

  /// Both ends included.
  std::size_t between(std::size_t low, std::size_t high) { return low + below(high - low + 1); }
  bool one_in(std::size_t chances) { return below(chances) == 0; }

  template <class List>
  const auto& pick(const List& list) {
    return list[below(list.size())];
  }

  template <class List>
  void shuffle(List& list) {
    for (std::size_t left = list.size(); left > 1; --left) {
      std::swap(list[left - 1], list[below(left)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace settle
