#include "search/budget_tracker.hpp"

#include "base/format.hpp"
#include "os/machine.hpp"

namespace settle::search {

BudgetTracker::BudgetTracker(const Budget& budget) : budget_(budget), pool_(budget.threads) {}

double BudgetTracker::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - begun_).count();
}

void BudgetTracker::set_known(std::string known, std::optional<std::uint64_t> completed,
                              std::any best) {
  known_ = std::move(known);
  partial_ = {{}, completed, std::move(best)};
}

void BudgetTracker::check() {
  if (budget_.cancel != nullptr && budget_.cancel->load()) stop(StopReason::kCancelled);
  const double seconds = this->seconds();
  if (budget_.timeout_seconds > 0 && budget_.seconds_spent + seconds > budget_.timeout_seconds) {
    stop(StopReason::kTime);
  }
  if (budget_.on_progress && std::this_thread::get_id() == owner_ && seconds >= next_report_) {
    next_report_ = seconds + 0.1;
    budget_.on_progress({depth_, states_, bytes_, seconds, fraction_});
  }
}

Budget BudgetTracker::rest() {
  check();
  Budget rest = budget_;
  rest.seconds_spent += seconds();
  return rest;
}

void* BudgetTracker::allocate(std::size_t bytes) {
  charge(bytes);
  try {
    return os::allocate_pages(bytes);
  } catch (const std::bad_alloc&) {
    refund(bytes);
    stop(StopReason::kMemory);
  }
}

void BudgetTracker::free(void* block, std::size_t bytes) noexcept {
  os::free_pages(block, bytes);
  refund(bytes);
}

void BudgetTracker::charge(std::uint64_t bytes) {
  if (allows(bytes_ += bytes)) return;
  refund(bytes);
  stop(StopReason::kMemory);
}

bool BudgetTracker::allows(std::uint64_t total) {
  if (budget_.max_memory != 0 && total > budget_.max_memory) return false;
  // Small searches do not pay for asking the system how much there is.
  constexpr std::uint64_t kAlwaysFree = 4 << 20;
  if (total <= kAlwaysFree) return true;
  // Even a budget that was asked for stops short of what would get the process killed.
  std::call_once(share_found_, [&] {
    safe_share_ = os::free_memory() / 16 * (budget_.max_memory == 0 ? 12 : 15);
  });
  return total <= safe_share_;
}

void BudgetTracker::stop(StopReason reason) const {
  std::string message = "the search was cancelled";
  if (reason == StopReason::kTime) {
    message = formatted("the search ran out of time ({:.4g} s)", budget_.timeout_seconds);
  }
  if (reason == StopReason::kMemory) message = "the search ran out of memory";
  if (reason == StopReason::kExhausted) message = "the search tried everything";
  throw SearchStopped(
      reason, known_.empty() ? message : message + ": " + known_,
      {{depth_, states_, bytes_, seconds(), fraction_}, partial_.completed, partial_.best});
}

}  // namespace settle::search
