#include "base/factorial_ratio.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "base/modular.hpp"

namespace settle {
namespace {

/// Halving keeps the operands of each multiplication alike in size, which is where fast
/// multiplication pays.
BigInt product(std::span<const std::uint64_t> factors) {
  if (factors.size() <= 1) return factors.empty() ? 1 : factors[0];
  return product(factors.first(factors.size() / 2)) * product(factors.subspan(factors.size() / 2));
}

}  // namespace

void FactorialRatio::multiply_binomial(std::size_t n, std::size_t k) {
  ++powers_[n];
  --powers_[k];
  --powers_[n - k];
}

std::vector<FactorialRatio::PrimePower> FactorialRatio::factorise() const {
  // n is a factor of every factorial from n! up.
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
    if (exponent != 0) factors.push_back({prime, static_cast<std::uint64_t>(exponent)});
  }
  return factors;
}

BigInt FactorialRatio::exact(const std::function<void()>& between_steps) const {
  const std::vector<PrimePower> factors = factorise();
  std::uint64_t highest = 0;
  for (const PrimePower& factor : factors) highest = std::max(highest, factor.exponent);

  // Square and multiply over all the exponents at once.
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
