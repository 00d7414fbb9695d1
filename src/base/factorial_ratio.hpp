// Products and quotients of factorials, such as binomials, worked out exactly or under a modulus.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "settle/big_int.hpp"

namespace settle {

/// The bytes needed to multiply out or print a number of so many bits. One byte for each bit is
/// eight times the number's own size, which leaves room for the scratch space of an FFT.
constexpr std::size_t working_bytes_for(std::size_t bits) { return bits; }

/// A whole number written as a product of factorials over a product of factorials. It is evaluated
/// through its prime factors, so nothing is ever divided and any modulus works.
class FactorialRatio {
 public:
  /// Starts at 1. No factorial past `largest`! may be used.
  explicit FactorialRatio(std::size_t largest) : powers_(largest + 1) {}

  /// Multiplies by (n!)^power. A negative power divides, but the ratio must be a whole number by
  /// the time it is evaluated.
  void multiply_factorial(std::size_t n, std::int64_t power) {
    assert(n < powers_.size());
    powers_[n] += power;
  }
  /// Multiplies by n choose k, where k <= n.
  void multiply_binomial(std::size_t n, std::size_t k);

  /// `between_steps` is called before each long multiplication, and may throw.
  BigInt exact(const std::function<void()>& between_steps = {}) const;
  std::uint64_t modulo(std::uint64_t modulus) const;
  /// The logarithm of the value to base 2, which tells its size before it is worked out.
  double bits() const;

 private:
  struct PrimePower {
    std::uint64_t prime;
    std::uint64_t exponent;
  };
  std::vector<PrimePower> factorise() const;

  /// The value is the product of (n!)^powers_[n] over all n.
  std::vector<std::int64_t> powers_;
};

}  // namespace settle
