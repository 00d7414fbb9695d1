// Evaluates a ratio of factorials through its prime factors.
//
// The ratio is a product of whole numbers, each to some power, which may be negative. A prime p
// divides a number once for each of p, p^2, p^3, ... that divides it. So a sieve that visits the
// multiples of each such power, and adds up their exponents, finds the exponent of p in the whole
// ratio. No exponent is then negative, and what remains is multiplication.
#include "base/factorial_ratio.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <span>

#include "base/modular.hpp"

namespace settle {
namespace {

/// Multiplies by binary splitting. That keeps the two operands of each multiplication alike in
/// size, which is when fast multiplication gains most.
BigInt product(std::span<const std::uint64_t> factors) {
  if (factors.empty()) return 1;
  if (factors.size() == 1) return factors[0];
  const std::size_t half = factors.size() / 2;
  return product(factors.first(half)) * product(factors.subspan(half));
}

}  // namespace

void FactorialRatio::multiply_binomial(std::size_t n, std::size_t k) {
  assert(k <= n && n < powers_.size());
  ++powers_[n];
  --powers_[k];
  --powers_[n - k];
}

std::vector<FactorialRatio::PrimePower> FactorialRatio::factorise() const {
  // uses[n] is the exponent of the number n. It appears once in each factorial from n! up.
  std::vector<std::int64_t> uses(powers_);
  for (std::size_t n = uses.size() - 1; n > 0; --n) uses[n - 1] += uses[n];

  std::vector<PrimePower> factors;
  std::vector<bool> composite(uses.size());
  for (std::size_t prime = 2; prime < uses.size(); ++prime) {
    if (composite[prime]) continue;
    std::int64_t exponent = 0;
    for (std::size_t step = prime; step < uses.size(); step *= prime) {
      for (std::size_t multiple = step; multiple < uses.size(); multiple += step) {
        composite[multiple] = true;
        exponent += uses[multiple];
      }
    }
    assert(exponent >= 0 && "the ratio must be a whole number");
    if (exponent != 0) {
      factors.push_back({.prime = prime, .exponent = static_cast<std::uint64_t>(exponent)});
    }
  }
  return factors;
}

BigInt FactorialRatio::exact(const std::function<void()>& between_steps) const {
  const std::vector<PrimePower> factors = factorise();
  std::uint64_t highest = 0;
  for (const PrimePower& factor : factors) highest = std::max(highest, factor.exponent);

  // This is exponentiation by squaring, for all the primes at once. For each bit from the highest
  // down, square the value and multiply in the primes whose exponents have that bit.
  BigInt value = 1;
  for (std::uint64_t bit = std::bit_floor(highest); bit != 0; bit /= 2) {
    std::vector<std::uint64_t> primes;
    for (const PrimePower& factor : factors) {
      if ((factor.exponent & bit) != 0) primes.push_back(factor.prime);
    }

    if (between_steps) between_steps();
    value = value * value;
    if (between_steps) between_steps();
    value = value * product(primes);
  }
  return value;
}

std::uint64_t FactorialRatio::modulo(std::uint64_t modulus) const {
  std::uint64_t value = 1 % modulus;
  for (const PrimePower& factor : factorise()) {
    value = multiply_modulo(value, power_modulo(factor.prime, factor.exponent, modulus), modulus);
  }
  return value;
}

double FactorialRatio::bits() const {
  double sum = 0;
  for (const PrimePower& factor : factorise()) {
    sum += static_cast<double>(factor.exponent) * std::log2(static_cast<double>(factor.prime));
  }
  return sum;
}

}  // namespace settle
