// BigInt keeps a value of up to 64 bits in a machine word, and hands larger ones to the back end.
// Each operation tries the machine word first.
#include "settle/big_int.hpp"

#include <algorithm>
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

/// Throws std::bad_alloc unless there is memory for an operation on so many bits. GMP ends the
/// process when an allocation fails, so the memory is allocated and freed here first.
void make_sure_of_room(std::size_t bits) {
  constexpr std::size_t kOverheadBytes = 256;
  // Without `volatile`, the compiler may remove an allocation that is never used.
  void* volatile block = ::operator new(working_bytes_for(bits) + kOverheadBytes);
  ::operator delete(block);
}

}  // namespace

/// Holds only values of more than 64 bits, so a large BigInt is greater than every small one.
struct BigInt::Large {
  Integer value;

  static BigInt wrap(Integer value) {
    if (backend::bit_width(value) <= backend::kWordBits) return backend::to_word(value);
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

  // Boost would read a leading zero as the sign of an octal number.
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  constexpr std::size_t kMostBitsPerDigit = 4;
  make_sure_of_room(kMostBitsPerDigit * digits.size());
  return Large::wrap(backend::from_decimal(std::string(digits)));
}

BigInt BigInt::from_words(std::span<const std::uint64_t> words) {
  return words.size() == 1 ? BigInt(words[0]) : Large::wrap(backend::from_words(words));
}

std::string BigInt::to_string() const {
  if (!large_) return std::to_string(small_);

  // The extra half is for the text, which has 0.3 digits for each bit.
  make_sure_of_room(bit_width() + bit_width() / 2);
  return backend::to_decimal(large_->value);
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
  if (!left.large_ && !right.large_) {
    std::uint64_t sum = 0;
    const bool overflows = __builtin_add_overflow(left.small_, right.small_, &sum);
    if (!overflows) return sum;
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
  if (!left.large_ && !right.large_) {
    std::uint64_t product = 0;
    const bool overflows = __builtin_mul_overflow(left.small_, right.small_, &product);
    if (!overflows) return product;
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
  if (!left.large_) return std::strong_ordering::less;
  if (!right.large_) return std::strong_ordering::greater;

  if (left.large_->value < right.large_->value) return std::strong_ordering::less;
  const bool equal = left.large_->value == right.large_->value;
  return equal ? std::strong_ordering::equal : std::strong_ordering::greater;
}

}  // namespace settle
