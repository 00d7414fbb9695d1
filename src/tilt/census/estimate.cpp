// The estimates are rough, so a census is refused only if it is over its limits by a wide margin.
#include "tilt/census/estimate.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "os/machine.hpp"
#include "settle/error.hpp"

namespace settle::tilt {
namespace {

constexpr double kMinute = 60;
constexpr double kHour = 60 * kMinute;
constexpr double kDay = 24 * kHour;

std::string duration_text(double seconds) {
  if (seconds < 2 * kMinute) return formatted("{:.2g} s", seconds);
  if (seconds < 2 * kHour) return formatted("{:.0f} minutes", seconds / kMinute);
  if (seconds < 3 * kDay) return formatted("{:.0f} hours", seconds / kHour);
  if (seconds < 1000 * kDay) return formatted("{:.0f} days", seconds / kDay);
  return formatted("{:.2g} years", seconds / kDay / 365);
}

struct Estimate {
  /// The threads that can run at the same time.
  std::size_t workers;
  double seconds;
  double seconds_for_one_part;
  double bytes;
};

Estimate estimate_of(const CensusFamily::Extent& extent, Workload workload) {
  constexpr double kSecondsForUnitOfWork = 3e-9;
  constexpr double kBytesForState = 12;
  const auto parts = static_cast<double>(workload.parts_to_solve);
  const double share = parts / static_cast<double>(workload.all_parts);
  // Each thread with a part has a solver in memory, even if it has to wait for a processor.
  const std::size_t solvers = std::min(workload.threads, workload.parts_to_solve);
  const std::size_t workers = std::min(solvers, os::processor_count());

  const double seconds = extent.work * kSecondsForUnitOfWork * share / static_cast<double>(workers);
  return {.workers = workers,
          .seconds = seconds,
          .seconds_for_one_part = seconds * static_cast<double>(workers) / parts,
          .bytes = extent.most_states * kBytesForState * static_cast<double>(solvers)};
}

bool takes_too_long(const Estimate& estimate, const CensusOptions& options) {
  const double timeout = options.budget.timeout_seconds;
  if (timeout == 0) return estimate.seconds > kDay;

  // With a folder to keep it in, a run is worth starting if it can finish one part.
  const double needed = options.work.empty() ? estimate.seconds : estimate.seconds_for_one_part;
  return needed > 2 * timeout + 1;
}

bool takes_too_much_memory(const Estimate& estimate, const Budget& budget) {
  const std::uint64_t memory = budget.max_memory != 0 ? budget.max_memory : os::free_memory();
  return estimate.bytes >= 4 * static_cast<double>(memory);
}

}  // namespace

void check_affordable(const CensusFamily& family, const CensusOptions& options, Workload workload) {
  // Past this, the numbers of layouts and of positions could overflow 64 bits.
  constexpr double kMostWork = 1e19;
  if (workload.parts_to_solve == 0) return;

  const Estimate estimate = estimate_of(family.extent(), workload);
  const bool is_too_long = takes_too_long(estimate, options) || family.extent().work > kMostWork;
  if (!is_too_long && !takes_too_much_memory(estimate, options.budget)) return;

  const double megabytes = estimate.bytes / 1e6 + 1;
  const std::string message = formatted(
      "this census is too large for the budget: it has {:.3g} positions, and the estimate for this "
      "run is {} and {:.0f} MB on {}",
      family.extent().positions, duration_text(estimate.seconds), megabytes,
      counted(estimate.workers, "thread"));
  throw SearchStopped(is_too_long ? StopReason::kTime : StopReason::kMemory, message);
}

}  // namespace settle::tilt
