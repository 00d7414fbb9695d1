// The integer type behind BigInt: GMP, or Boost where GMP cannot be built, as for WebAssembly.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#ifdef SETTLE_BOOST_INTEGERS
#include <boost/multiprecision/cpp_int.hpp>
#else
#include <gmpxx.h>
#endif

namespace settle::backend {

#ifdef SETTLE_BOOST_INTEGERS

using Integer = boost::multiprecision::cpp_int;

inline Integer from_words(std::span<const std::uint64_t> words) {
  Integer value;
  if (!words.empty()) import_bits(value, words.begin(), words.end(), 64, false);
  return value;
}
inline Integer from_decimal(const std::string& digits) { return Integer(digits); }
inline std::string to_decimal(const Integer& value) { return value.str(); }
inline std::size_t bit_width(const Integer& value) { return value == 0 ? 0 : msb(value) + 1; }
inline std::uint64_t to_word(const Integer& value) { return value.convert_to<std::uint64_t>(); }

inline std::vector<std::uint64_t> to_words(const Integer& value) {
  std::vector<std::uint64_t> words;
  export_bits(value, std::back_inserter(words), 64, false);
  return words;
}

#else

using Integer = mpz_class;

inline Integer from_words(std::span<const std::uint64_t> words) {
  Integer value;
  mpz_import(value.get_mpz_t(), words.size(), -1, sizeof(std::uint64_t), 0, 0, words.data());
  return value;
}
inline Integer from_decimal(const std::string& digits) { return Integer(digits, 10); }
inline std::string to_decimal(const Integer& value) { return value.get_str(); }
inline std::size_t bit_width(const Integer& value) {
  return value == 0 ? 0 : mpz_sizeinbase(value.get_mpz_t(), 2);
}
inline std::vector<std::uint64_t> to_words(const Integer& value) {
  std::vector<std::uint64_t> words((bit_width(value) + 63) / 64);
  mpz_export(words.data(), nullptr, -1, sizeof(std::uint64_t), 0, 0, value.get_mpz_t());
  return words;
}

/// `value` must fit.
inline std::uint64_t to_word(const Integer& value) {
  std::uint64_t word = 0;
  mpz_export(&word, nullptr, -1, sizeof word, 0, 0, value.get_mpz_t());
  return word;
}

#endif

}  // namespace settle::backend
