// The integer type behind BigInt: GMP, or Boost where GMP cannot be built, as for WebAssembly.
// Both halves offer the same functions. In a list of words, the least significant comes first.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <string>
#include <vector>

#ifdef SETTLE_BOOST_INTEGERS
#include <boost/multiprecision/cpp_int.hpp>
#else
#include <gmpxx.h>
#endif

namespace settle::backend {

inline constexpr unsigned kWordBits = 64;

#ifdef SETTLE_BOOST_INTEGERS

using Integer = boost::multiprecision::cpp_int;

inline constexpr bool kMostSignificantFirst = false;

inline Integer from_words(std::span<const std::uint64_t> words) {
  Integer value;
  if (!words.empty()) {
    import_bits(value, words.begin(), words.end(), kWordBits, kMostSignificantFirst);
  }
  return value;
}
inline Integer from_decimal(const std::string& digits) { return Integer(digits); }
inline std::string to_decimal(const Integer& value) { return value.str(); }
inline std::size_t bit_width(const Integer& value) { return value == 0 ? 0 : msb(value) + 1; }

inline std::uint64_t to_word(const Integer& value) {
  assert(bit_width(value) <= kWordBits);
  return value.convert_to<std::uint64_t>();
}

inline std::vector<std::uint64_t> to_words(const Integer& value) {
  std::vector<std::uint64_t> words;
  export_bits(value, std::back_inserter(words), kWordBits, kMostSignificantFirst);
  return words;
}

#else

using Integer = mpz_class;

// These describe a list of words to mpz_import and mpz_export.
inline constexpr int kLeastSignificantFirst = -1;
inline constexpr int kNativeByteOrder = 0;
inline constexpr std::size_t kUnusedBitsPerWord = 0;

inline Integer from_words(std::span<const std::uint64_t> words) {
  Integer value;
  mpz_import(value.get_mpz_t(), words.size(), kLeastSignificantFirst, sizeof(std::uint64_t),
             kNativeByteOrder, kUnusedBitsPerWord, words.data());
  return value;
}
inline Integer from_decimal(const std::string& digits) { return Integer(digits, 10); }
inline std::string to_decimal(const Integer& value) { return value.get_str(); }
inline std::size_t bit_width(const Integer& value) {
  return value == 0 ? 0 : mpz_sizeinbase(value.get_mpz_t(), 2);
}

inline std::vector<std::uint64_t> to_words(const Integer& value) {
  std::vector<std::uint64_t> words((bit_width(value) + kWordBits - 1) / kWordBits);
  mpz_export(words.data(), nullptr, kLeastSignificantFirst, sizeof(std::uint64_t), kNativeByteOrder,
             kUnusedBitsPerWord, value.get_mpz_t());
  return words;
}

inline std::uint64_t to_word(const Integer& value) {
  assert(bit_width(value) <= kWordBits);
  std::uint64_t word = 0;
  mpz_export(&word, nullptr, kLeastSignificantFirst, sizeof word, kNativeByteOrder,
             kUnusedBitsPerWord, value.get_mpz_t());
  return word;
}

#endif

}  // namespace settle::backend
