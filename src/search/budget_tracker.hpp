#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <new>
#include <string>
#include <thread>
#include <type_traits>
#include <vector>

#include "os/pages.hpp"
#include "search/thread_pool.hpp"
#include "settle/budget.hpp"
#include "settle/error.hpp"

namespace settle::search {

/// Holds one search to its budget and reports its progress. `check`, `allocate` and `free` suit any
/// thread.
class BudgetTracker {
 public:
  explicit BudgetTracker(const Budget& budget);

  /// Throws SearchStopped if the time is up or the search was cancelled. It reads the clock.
  void check();
  /// Checks, and gives the budget for a part of the work that has a tracker of its own.
  Budget rest();
  /// For tight loops on one thread: checks once the `work` of the calls adds up to a fraction of a
  /// millisecond.
  void tick(std::size_t work = 1) {
    work_since_check_ += work;
    if (work_since_check_ < kWorkBetweenChecks) return;
    work_since_check_ = 0;
    check();
  }

  /// Throws SearchStopped if the budget or the system has no room.
  void* allocate(std::size_t bytes);
  void free(void* block, std::size_t bytes) noexcept;
  /// Accounts for memory that is allocated elsewhere, until the end of the search or a `refund`.
  void charge(std::uint64_t bytes);
  void refund(std::uint64_t bytes) noexcept { bytes_ -= bytes; }

  void set_depth(std::uint64_t depth) { depth_ = depth; }
  /// These two suit any thread.
  void add_states(std::uint64_t states) { states_ += states; }
  void set_fraction(double fraction) { fraction_ = fraction; }
  /// What to report if the search has to stop: in words, such as "no solution within 31 presses",
  /// and as the members of a PartialResult.
  void set_known(std::string known, std::optional<std::uint64_t> completed = {},
                 std::any best = {});
  [[noreturn]] void stop(StopReason reason) const;

  double seconds() const;
  ThreadPool& pool() { return pool_; }

 private:
  static constexpr std::size_t kWorkBetweenChecks = 1 << 14;
  bool allows(std::uint64_t total);

  Budget budget_;
  std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now();
  std::thread::id owner_ = std::this_thread::get_id();
  double next_report_ = 0.1;
  std::size_t work_since_check_ = 0;
  std::once_flag share_found_;
  std::uint64_t safe_share_ = 0;
  std::atomic<std::uint64_t> bytes_ = 0;
  std::uint64_t depth_ = 0;
  std::atomic<std::uint64_t> states_ = 0;
  std::atomic<double> fraction_ = 0;
  std::string known_;
  PartialResult partial_;
  ThreadPool pool_;
};

/// Memory that is allocated elsewhere, charged for as long as this lives.
class Charge {
 public:
  Charge(BudgetTracker& tracker, std::uint64_t bytes) : tracker_(tracker), bytes_(bytes) {
    tracker.charge(bytes);
  }
  Charge(const Charge&) = delete;
  Charge& operator=(const Charge&) = delete;
  ~Charge() { tracker_.refund(bytes_); }

 private:
  BudgetTracker& tracker_;
  std::uint64_t bytes_;
};

/// Allocates from a tracker. New elements of plain types are left unset, as in a plain array.
template <class Value>
class TrackedAllocator {
 public:
  using value_type = Value;
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  // NOLINTNEXTLINE(google-explicit-constructor): lets a container be made from just the tracker.
  TrackedAllocator(BudgetTracker& tracker) : tracker_(&tracker) {}
  template <class Other>
  explicit TrackedAllocator(const TrackedAllocator<Other>& other) : tracker_(&other.tracker()) {}

  BudgetTracker& tracker() const { return *tracker_; }
  Value* allocate(std::size_t count) {
    return static_cast<Value*>(tracker_->allocate(count * sizeof(Value)));
  }
  void deallocate(Value* block, std::size_t count) noexcept {
    tracker_->free(block, count * sizeof(Value));
  }
  template <class Element>
  void construct(Element* place) {
    ::new (static_cast<void*>(place)) Element;
  }

  friend bool operator==(const TrackedAllocator&, const TrackedAllocator&) = default;

 private:
  BudgetTracker* tracker_;
};

template <class Value>
using TrackedVector = std::vector<Value, TrackedAllocator<Value>>;

}  // namespace settle::search
