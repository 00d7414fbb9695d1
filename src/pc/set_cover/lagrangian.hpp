// A lower bound on the size of a cover, by Lagrangian relaxation.
//
// Give each element any price of 0 or more. The reduced cost of a set is 1 minus the prices of its
// elements. A cover holds every element at least once, so
//
//     its size  =  the reduced costs of its sets  +  the prices of their elements
//              >=  all negative reduced costs     +  all prices.
//
// The last line does not depend on the cover, so it bounds them all. For example, take the sets
// {a, b}, {b, c} and {a, c}, with each element at 1/2. Every reduced cost is 0 and the bound is
// 3/2, so a cover has at least 2 sets.
//
// The bound holds for any prices. The search for good ones is a heuristic, and can change only how
// long a proof takes. The best prices give the bound of the linear program.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "pc/set_cover/instance.hpp"
#include "search/budget_tracker.hpp"

namespace settle::pc::set_cover {

/// Prices, costs and bounds are in fixed point, and this is their 1. Without rounding errors a
/// bound is a proof, and the search takes the same course on every machine.
inline constexpr std::int64_t kOneSet = 1 << 20;
/// The fixed-point 1 of usages, and of the factor on the length of a step.
inline constexpr std::int64_t kWhole = 1024;

/// The least whole number of sets that a bound allows.
constexpr std::size_t sets_at_least(std::int64_t bound) {
  return static_cast<std::size_t>((std::max<std::int64_t>(bound, 0) + kOneSet - 1) / kOneSet);
}

struct Bound {
  /// For the open sets alone: those that the instance has taken are not counted.
  std::int64_t value = INT64_MIN;
  /// For each set, its reduced cost at the prices that gave `value`.
  std::vector<std::int64_t> reduced_costs{};
  /// For each set, how often its reduced cost has lately been negative, from 0 to kWhole. This
  /// estimates the fraction of it that the linear program takes.
  std::vector<std::int64_t> usages{};
};

/// Looks for better prices, and leaves the best in the instance. It ends after `steps` steps, or
/// once it has proved that a cover needs `target` sets. Both must be positive.
Bound raise_bound(Instance& instance, std::size_t target, std::int64_t steps,
                  search::BudgetTracker& tracker);

}  // namespace settle::pc::set_cover
