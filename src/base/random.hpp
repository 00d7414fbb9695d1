// Seeded random draws.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include "base/word.hpp"
#include "settle/big_int.hpp"

namespace settle {

/// Exactly uniform draws that are the same on every machine. The C++ standard fixes what its
/// engines return but not what its distributions or std::shuffle do, so those are not used.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}
  /// Seeds from a text of any length. Every byte of it affects the draws.
  explicit Random(std::string_view key) {
    const std::vector<unsigned char> bytes(key.begin(), key.end());
    std::seed_seq sequence(bytes.begin(), bytes.end());
    engine_.seed(sequence);
  }

  /// A number from 0 to `bound` - 1, by rejection sampling: draw just enough bits, and draw again
  /// if the number is too large. Fewer than half of the draws are rejected.
  std::size_t below(std::size_t bound) {
    assert(bound > 0);
    const std::uint64_t mask = bits::low_bits(bits::width_of(bound - 1));
    std::uint64_t value = engine_() & mask;
    while (value >= bound) value = engine_() & mask;
    return static_cast<std::size_t>(value);
  }

  /// As `below`, for a bound of any size.
  BigInt big_below(const BigInt& bound) {
    assert(bound.bit_width() > 0);
    std::vector<std::uint64_t> words(bits::words_for(bound.bit_width()));
    const std::size_t bits_in_top_word = bound.bit_width() - 64 * (words.size() - 1);

    while (true) {
      for (std::uint64_t& word : words) word = engine_();
      words.back() &= bits::low_bits(bits_in_top_word);
      BigInt value = BigInt::from_words(words);
      if (value < bound) return value;
    }
  }

  /// A number from `low` to `high`, both included.
  std::size_t between(std::size_t low, std::size_t high) {
    assert(low <= high);
    return low + below(high - low + 1);
  }

  bool one_in(std::size_t chances) { return below(chances) == 0; }

  template <class List>
  const auto& pick(const List& list) {
    return list[below(list.size())];
  }

  /// The Fisher-Yates shuffle.
  template <class List>
  void shuffle(List& list) {
    for (std::size_t left = list.size(); left > 1; --left) {
      const std::size_t chosen = below(left);
      std::swap(list[left - 1], list[chosen]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace settle
