// The options and the result that the counting functions of all games share.
#pragma once

#include <cstdint>
#include <optional>

#include "settle/big_int.hpp"
#include "settle/budget.hpp"

namespace settle {

/// The modulus of the GravityPuzzle problem.
inline constexpr std::uint64_t kContestModulus = 1'000'000'007;

struct CountOptions {
  /// The count is reduced modulo this, which may be any number from 1 to 2^63 - 1, prime or not.
  /// Without a modulus the count is exact.
  std::optional<std::uint64_t> modulus{};
  Budget budget{};
};

struct Count {
  BigInt value{};
  /// Whether the modulus changed the number. If not, `value` is the exact count.
  bool reduced = false;
};

}  // namespace settle
