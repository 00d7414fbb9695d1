#include "settle/big_int.hpp"

#include <bit>
#include <stdexcept>
#include <utility>

#include "base/ascii.hpp"
#include "base/big_backend.hpp"
#include "base/factorial_ratio.hpp"
#include "base/quote.hpp"
#include "settle/error.hpp"

namespace settle {

using backend::Integer;

namespace {

/// GMP ends the process when an allocation fails, so the room for an operation on so many bits is
/// tried beforehand. Throws std::bad_alloc.
void make_sure_of_room(std::size_t bits) {
  void* volatile block = ::operator new(working_bytes_for(bits) + 256);
  ::operator delete(block);
}

}  // namespace

/// Holds only values of more than 64 bits, so each number has one form.
struct BigInt::Large {
  Integer value;

  static BigInt wrap(Integer value) {
    if (backend::bit_width(value) <= 64) return backend::to_word(value);
    BigInt number;
    number.large_ = std::make_shared<const Large>(Large{std::move(value)});
    return number;
  }

  static Integer unwrap(const BigInt& number) {
    return number.large_ ? number.large_->value : backend::from_words({&number.small_, 1});
  }
};

BigInt BigInt::from_decimal(std::string_view digits) {
  if (digits.empty() || !all_are(digits, is_digit)) {
    throw InputError(quote(digits) + " is not a whole number");
  }
  // A leading zero would make some back ends read octal.
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  make_sure_of_room(4 * digits.size());
  return Large::wrap(backend::from_decimal(std::string(digits)));
}

BigInt BigInt::from_words(std::span<const std::uint64_t> words) {
  return words.size() == 1 ? BigInt(words[0]) : Large::wrap(backend::from_words(words));
}

std::string BigInt::to_string() const {
  if (large_) make_sure_of_room(bit_width() + bit_width() / 2);
  return large_ ? backend::to_decimal(large_->value) : std::to_string(small_);
}

std::vector<std::uint64_t> BigInt::to_words() const {
  return large_ ? backend::to_words(large_->value) : std::vector{small_};
}

std::optional<std::uint64_t> BigInt::to_uint64() const {
  return large_ ? std::nullopt : std::optional(small_);
}

std::size_t BigInt::bit_width() const {
  return large_ ? backend::bit_width(large_->value)
                : static_cast<std::size_t>(std::bit_width(small_));
}

BigInt operator+(const BigInt& left, const BigInt& right) {
  std::uint64_t sum = 0;
  if (!left.large_ && !right.large_ && !__builtin_add_overflow(left.small_, right.small_, &sum)) {
    return sum;
  }
  make_sure_of_room(std::max(left.bit_width(), right.bit_width()));
  return BigInt::Large::wrap(BigInt::Large::unwrap(left) + BigInt::Large::unwrap(right));
}

BigInt operator-(const BigInt& left, const BigInt& right) {
  if (left < right) throw std::domain_error("a BigInt cannot be negative");
  if (!left.large_) return left.small_ - right.small_;
  make_sure_of_room(left.bit_width());
  return BigInt::Large::wrap(left.large_->value - BigInt::Large::unwrap(right));
}

BigInt operator*(const BigInt& left, const BigInt& right) {
  std::uint64_t product = 0;
  if (!left.large_ && !right.large_ &&
      !__builtin_mul_overflow(left.small_, right.small_, &product)) {
    return product;
  }
  make_sure_of_room(left.bit_width() + right.bit_width());
  return BigInt::Large::wrap(BigInt::Large::unwrap(left) * BigInt::Large::unwrap(right));
}

BigInt operator/(const BigInt& dividend, std::uint64_t divisor) {
  if (divisor == 0) throw std::domain_error("division by zero");
  if (!dividend.large_) return dividend.small_ / divisor;
  make_sure_of_room(dividend.bit_width());
  return BigInt::Large::wrap(dividend.large_->value / BigInt::Large::unwrap(divisor));
}

std::uint64_t operator%(const BigInt& dividend, std::uint64_t divisor) {
  if (divisor == 0) throw std::domain_error("division by zero");
  if (!dividend.large_) return dividend.small_ % divisor;
  return backend::to_word(dividend.large_->value % BigInt::Large::unwrap(divisor));
}

std::strong_ordering operator<=>(const BigInt& left, const BigInt& right) {
  if (!left.large_ && !right.large_) return left.small_ <=> right.small_;
  if (!left.large_ || (right.large_ && left.large_->value < right.large_->value)) {
    return std::strong_ordering::less;
  }
  const bool equal = right.large_ && left.large_->value == right.large_->value;
  return equal ? std::strong_ordering::equal : std::strong_ordering::greater;
}

}  // namespace settle
