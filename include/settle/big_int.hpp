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
  BigInt(std::uint64_t value)
      : small_(value) {}  // NOLINT(google-explicit-constructor): it stands in for integers.

  /// Throws InputError unless `digits` is one or more decimal digits.
  static BigInt from_decimal(std::string_view digits);
  /// The least significant word comes first.
  static BigInt from_words(std::span<const std::uint64_t> words);

  std::string to_string() const;
  /// The least significant comes first. There is always one.
  std::vector<std::uint64_t> to_words() const;
  /// Empty if the value needs more than 64 bits.
  std::optional<std::uint64_t> to_uint64() const;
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

  std::uint64_t small_ = 0;
  std::shared_ptr<const Large> large_;
};

}  // namespace settle
