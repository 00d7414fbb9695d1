#pragma once

#include <cstdint>
#include <optional>

#include "settle/big_int.hpp"
#include "settle/budget.hpp"

namespace settle {

/// The modulus of the GravityPuzzle problem.
inline constexpr std::uint64_t kContestModulus = 1'000'000'007;

struct CountOptions {
  /// From 1 to 2^63 - 1, prime or not. Without one the count is exact.
  std::optional<std::uint64_t> modulus{};
  Budget budget{};
};

struct Count {
  BigInt value{};
  /// Whether the modulus changed the number.
  bool reduced = false;
};

}  // namespace settle
