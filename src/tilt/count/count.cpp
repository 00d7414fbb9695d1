#include "base/modular.hpp"
#include "tilt/count/closed_form.hpp"
#include "tilt/count/countable.hpp"
#include "tilt/count/transfer_matrix.hpp"

namespace settle::tilt {

Count count_starts(const Board& target, const CountOptions& options) {
  check_modulus(options);
  check_countable(target);
  if (!target.data().has(Role::kWall)) return count_open(profile_of(target), options);
  search::BudgetTracker tracker(options.budget);
  BigInt total;
  for (const auto& [presses, count] : count_walled(target, false, tracker)) total = total + count;
  return reduce(total, options);
}

std::vector<StartsAtDistance> count_starts_by_presses(const Board& target,
                                                      const CountOptions& options) {
  check_modulus(options);
  check_countable(target);
  if (!target.data().has(Role::kWall)) return count_open_by_presses(profile_of(target), options);
  search::BudgetTracker tracker(options.budget);
  std::vector<StartsAtDistance> counts;
  for (const auto& [presses, count] : count_walled(target, true, tracker)) {
    counts.push_back({presses, reduce(count, options)});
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
