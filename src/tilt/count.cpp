#include "core/modular.hpp"
#include "tilt/bare_count.hpp"
#include "tilt/countable.hpp"
#include "tilt/walled_count.hpp"

namespace settle::tilt {

Count count_starts(const Board& target, const CountOptions& options) {
  check_modulus(options);
  check_countable(target);
  if (!target.data().has(Role::kWall)) return count_bare(profile_of(target), options);
  search::Meter meter(options.budget);
  BigInt total;
  for (const auto& [presses, count] : count_walled(target, false, meter)) total = total + count;
  return reduce(total, options);
}

std::vector<StartsAtDistance> count_starts_by_presses(const Board& target, const CountOptions& options) {
  check_modulus(options);
  check_countable(target);
  if (!target.data().has(Role::kWall)) return count_bare_by_presses(profile_of(target), options);
  search::Meter meter(options.budget);
  std::vector<StartsAtDistance> counts;
  for (const auto& [presses, count] : count_walled(target, true, meter))
    counts.push_back({presses, reduce(count, options)});
  return counts;
}

}  // namespace settle::tilt
