// Arithmetic under a modulus, and the modulus that a count may be asked for.
#pragma once

#include <cassert>
#include <cstdint>

#include "base/word.hpp"
#include "settle/count.hpp"
#include "settle/error.hpp"

namespace settle {

inline std::uint64_t multiply_modulo(std::uint64_t left, std::uint64_t right,
                                     std::uint64_t modulus) {
  assert(modulus != 0);
  return static_cast<std::uint64_t>(bits::DoubleWord{left} * right % modulus);
}

/// Computes base^exponent by repeated squaring.
inline std::uint64_t power_modulo(std::uint64_t base, std::uint64_t exponent,
                                  std::uint64_t modulus) {
  assert(modulus != 0);
  std::uint64_t power = 1 % modulus;
  for (; exponent != 0; exponent /= 2) {
    if (exponent % 2 != 0) power = multiply_modulo(power, base, modulus);
    base = multiply_modulo(base, base, modulus);
  }
  return power;
}

/// Throws InputError if the modulus is out of range. Below 2^63, two residues can be added without
/// overflow.
inline void check_modulus(const CountOptions& options) {
  if (options.modulus && (*options.modulus == 0 || *options.modulus > INT64_MAX)) {
    throw InputError("the modulus must be from 1 to 2^63 - 1");
  }
}

/// The count to report for an exact value: the value itself, unless it reaches the modulus.
inline Count reduce(const BigInt& exact, const CountOptions& options) {
  if (!options.modulus || exact < *options.modulus) return {.value = exact, .reduced = false};
  return {.value = exact % *options.modulus, .reduced = true};
}

}  // namespace settle
