// The search for prices, by the volume algorithm.
//
// At given prices, the relaxed problem takes just the sets of negative reduced cost. An element
// that they miss is too cheap, and one that they hold several times is too dear. Plain subgradient
// steps act on that at once, and zigzag. The volume algorithm steers by a running mean of the sets
// taken, and starts each step from the best prices so far.
#include "pc/set_cover/lagrangian.hpp"

#include <cassert>

namespace settle::pc::set_cover {
namespace {

using Amounts = std::vector<std::int64_t>;

/// The running mean gives the newest step a weight of at least one in this many.
constexpr std::int64_t kStepsInMean = 12;

// The factor on the length of a step.
constexpr std::int64_t kFirstStepFactor = kWhole / 8;
constexpr std::int64_t kLeastStepFactor = kWhole / 256;
constexpr std::int64_t kGreatestStepFactor = 2 * kWhole;

/// A step is in proportion to the gap between the bound and the target, but only up to this gap,
/// since the first cover may be far too large.
constexpr std::int64_t kWidestGap = 64 * kOneSet;

/// Returns the bound that some prices give, and stores their reduced costs.
std::int64_t bound_at(const Instance& instance, const Amounts& prices, Amounts& reduced_costs) {
  reduced_costs.assign(instance.sets(), kOneSet);
  std::int64_t bound = 0;
  for (std::size_t element = 0; element < prices.size(); ++element) {
    const std::int64_t price = prices[element];
    assert(price >= 0);
    if (price == 0) continue;

    bound += price;
    for (const std::uint32_t set : instance.holders[element]) reduced_costs[set] -= price;
  }

  for (const std::int64_t cost : reduced_costs) bound += std::min<std::int64_t>(cost, 0);
  return bound;
}

/// Steps grow by an eighth while they raise the bound, and shrink by a sixteenth while they do not.
std::int64_t next_step_factor(std::int64_t factor, bool has_improved) {
  const std::int64_t next = has_improved ? factor * 9 / 8 + 1 : factor * 15 / 16;
  return std::clamp(next, kLeastStepFactor, kGreatestStepFactor);
}

/// Adds the sets that the relaxed problem takes to a running mean over `steps` steps.
void update_usages(Amounts& usages, const Amounts& reduced_costs, std::int64_t steps) {
  for (std::size_t set = 0; set < reduced_costs.size(); ++set) {
    const std::int64_t usage = reduced_costs[set] < 0 ? kWhole : 0;
    usages[set] += (usage - usages[set]) / steps;
  }
}

/// Stores, for each element, how far the usages of its holders fall short of covering it once.
/// Returns the squared length of that vector, plus 1 so that it can be divided by.
std::int64_t find_direction(const Instance& instance, const Amounts& usages, Amounts& direction) {
  std::int64_t squared_length = 1;
  for (std::size_t element = 0; element < direction.size(); ++element) {
    std::int64_t shortfall = kWhole;
    for (const std::uint32_t set : instance.holders[element]) shortfall -= usages[set];
    // A price of 0 cannot fall, so its element must not shorten the step for the others.
    if (shortfall < 0 && instance.prices[element] == 0) shortfall = 0;

    direction[element] = shortfall;
    squared_length += shortfall * shortfall;
  }
  return squared_length;
}

}  // namespace

Bound raise_bound(Instance& instance, std::size_t target, std::int64_t steps,
                  search::BudgetTracker& tracker) {
  assert(target > 0 && steps > 0);
  Bound best{.usages = Amounts(instance.sets())};
  Amounts trial_prices = instance.prices;
  Amounts trial_costs;
  Amounts direction(instance.elements());
  std::int64_t step_factor = kFirstStepFactor;

  for (std::int64_t step = 0; step < steps && sets_at_least(best.value) < target; ++step) {
    tracker.tick(trial_prices.size());
    const std::int64_t value = bound_at(instance, trial_prices, trial_costs);
    const bool has_improved = value > best.value;
    if (has_improved) {
      best.value = value;
      best.reduced_costs = trial_costs;
      instance.prices = trial_prices;
    }

    step_factor = next_step_factor(step_factor, has_improved);
    update_usages(best.usages, trial_costs, std::min(step + 1, kStepsInMean));
    const std::int64_t squared_length = find_direction(instance, best.usages, direction);

    // This is Polyak's step: with a factor of 1 it would close the gap if the bound were linear. No
    // element is worth more than the one set that would cover it.
    const std::int64_t gap = static_cast<std::int64_t>(target) * kOneSet - best.value;
    const std::int64_t reach = std::min(gap, kWidestGap) * step_factor;
    for (std::size_t element = 0; element < trial_prices.size(); ++element) {
      const std::int64_t change = reach * direction[element] / squared_length;
      trial_prices[element] =
          std::clamp<std::int64_t>(instance.prices[element] + change, 0, kOneSet);
    }
  }
  return best;
}

}  // namespace settle::pc::set_cover
