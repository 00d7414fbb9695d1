// The public counting functions. A board without walls has a formula, and any other needs a search.
#include <optional>
#include <vector>

#include "base/modular.hpp"
#include "tilt/count/closed_form.hpp"
#include "tilt/count/countable.hpp"
#include "tilt/count/walled.hpp"

namespace settle::tilt {

Count count_starts(const Board& target, const CountOptions& options) {
  check_modulus(options);
  check_countable(target);
  if (!target.data().has(Role::kWall)) return count_open(profile_of(target), options);

  search::BudgetTracker tracker(options.budget);
  BigInt total;
  for (const auto& [presses, count] : count_walled(target, Detail::kTotalOnly, tracker)) {
    total = total + count;
  }
  return reduce(total, options);
}

std::vector<StartsAtDistance> count_starts_by_presses(const Board& target,
                                                      const CountOptions& options) {
  check_modulus(options);
  check_countable(target);
  if (!target.data().has(Role::kWall)) return count_open_by_presses(profile_of(target), options);

  search::BudgetTracker tracker(options.budget);
  std::vector<StartsAtDistance> counts;
  for (const auto& [presses, count] : count_walled(target, Detail::kByPresses, tracker)) {
    counts.push_back({.presses = presses, .count = reduce(count, options)});
  }
  return counts;
}

std::optional<CountTerms> count_terms(const Board& target, const CountOptions& options) {
  check_modulus(options);
  check_countable(target);
  if (target.data().has(Role::kWall)) return std::nullopt;
  return count_terms_of(profile_of(target), options);
}

}  // namespace settle::tilt
