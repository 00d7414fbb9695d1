#pragma once

#include <cstdint>

#include "base/word.hpp"
#include "settle/count.hpp"
#include "settle/error.hpp"

namespace settle {

inline std::uint64_t multiply_modulo(std::uint64_t left, std::uint64_t right,
                                     std::uint64_t modulus) {
  return static_cast<std::uint64_t>(bits::DoubleWord{left} * right % modulus);
}

inline std::uint64_t power_modulo(std::uint64_t base, std::uint64_t exponent,
                                  std::uint64_t modulus) {
  std::uint64_t power = 1 % modulus;
  for (; exponent != 0; exponent /= 2) {
    if (exponent % 2 != 0) power = multiply_modulo(power, base, modulus);
    base = multiply_modulo(base, base, modulus);
  }
  return power;
}

inline void check_modulus(const CountOptions& options) {
  if (options.modulus && (*options.modulus == 0 || *options.modulus > INT64_MAX)) {
    throw InputError("the modulus must be from 1 to 2^63 - 1");
  }
}

inline Count reduce(const BigInt& exact, const CountOptions& options) {
  if (!options.modulus || exact < *options.modulus) return {exact, false};
  return {exact % *options.modulus, true};
}

}  // namespace settle
