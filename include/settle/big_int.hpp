// The type of exact counts, which can have millions of digits.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace settle {

/// A whole number of any size, never negative. Copies are cheap, and values below 2^64 allocate
/// nothing.
class BigInt {
 public:
  BigInt() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): an integer converts, as between built-in types.
  BigInt(std::uint64_t value) : small_(value) {}

  /// Throws InputError unless `digits` is one or more decimal digits.
  static BigInt from_decimal(std::string_view digits);
  /// Builds a number from its digits in base 2^64, the least significant first.
  static BigInt from_words(std::span<const std::uint64_t> words);

  /// The number in decimal.
  std::string to_string() const;
  /// The digits in base 2^64, the least significant first. Zero has one digit.
  std::vector<std::uint64_t> to_words() const;
  /// Empty if the value needs more than 64 bits.
  std::optional<std::uint64_t> to_uint64() const;
  /// The number of binary digits, which is 0 for zero.
  std::size_t bit_width() const;

  friend BigInt operator+(const BigInt& left, const BigInt& right);
  /// Throws std::domain_error if `right` is the larger.
  friend BigInt operator-(const BigInt& left, const BigInt& right);
  friend BigInt operator*(const BigInt& left, const BigInt& right);
  /// Both throw std::domain_error if `divisor` is 0.
  friend BigInt operator/(const BigInt& dividend, std::uint64_t divisor);
  friend std::uint64_t operator%(const BigInt& dividend, std::uint64_t divisor);
  friend std::strong_ordering operator<=>(const BigInt& left, const BigInt& right);
  friend bool operator==(const BigInt& left, const BigInt& right) {
    return (left <=> right) == std::strong_ordering::equal;
  }

 private:
  struct Large;

  /// The value is in `small_` if it fits there, and `large_` is then null.
  std::uint64_t small_ = 0;
  std::shared_ptr<const Large> large_;
};

}  // namespace settle
