// The limits on time and memory, and what a stop reports.
#include "search/budget_tracker.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <optional>
#include <string>

#include "os/machine.hpp"
#include "support/samples.hpp"

namespace settle::search {
namespace {

TEST(BudgetTrackers, CountTheTimeThatWasSpentBefore) {
  BudgetTracker late({.timeout_seconds = 1.5, .seconds_spent = 2});
  EXPECT_EQ(error_of<SearchStopped>([&] { late.check(); }), "the search ran out of time (1.5 s)");

  BudgetTracker unlimited({.seconds_spent = 1000});
  EXPECT_GE(unlimited.rest().seconds_spent, 1000);
}

TEST(BudgetTrackers, CheckOnceTicksHaveAddedUp) {
  const std::atomic<bool> cancel = true;
  BudgetTracker tracker({.cancel = &cancel});
  EXPECT_NO_THROW(tracker.tick(10'000));
  EXPECT_THROW(tracker.tick(10'000), SearchStopped);
}

TEST(BudgetTrackers, AllowExactlyTheirMemoryAndTakeItBack) {
  BudgetTracker tracker({.max_memory = 1000});
  {
    const Charge charge(tracker, 600);
    const TrackedVector<char> bytes(400, tracker);
    EXPECT_EQ(error_of<SearchStopped>([&] { tracker.charge(1); }), "the search ran out of memory");
  }
  EXPECT_THROW(tracker.charge(1001), SearchStopped);
  EXPECT_NO_THROW(tracker.charge(1000));
}

TEST(BudgetTrackers, StopShortOfAllFreeMemoryWhateverTheLimit) {
  for (const std::uint64_t max_memory : {std::uint64_t{0}, UINT64_MAX}) {
    BudgetTracker tracker({.max_memory = max_memory});
    EXPECT_THROW(tracker.charge(2 * os::free_memory()), SearchStopped);
    EXPECT_NO_THROW(tracker.charge(os::free_memory() / 4));
  }
}

TEST(BudgetTrackers, StopWithAllThatIsKnown) {
  BudgetTracker tracker({});
  tracker.set_depth(3);
  tracker.add_states(40);
  tracker.add_states(2);
  tracker.charge(100);
  tracker.set_fraction(0.5);
  tracker.set_known("three steps were taken", 3, std::string("best"));

  try {
    tracker.stop(StopReason::kExhausted);
  } catch (const SearchStopped& stopped) {
    EXPECT_STREQ(stopped.what(), "the search tried everything: three steps were taken");
    EXPECT_EQ(stopped.reason(), StopReason::kExhausted);
    EXPECT_EQ(stopped.partial().completed, 3);
    EXPECT_THAT(stopped.best<std::string>(), testing::Pointee(std::string("best")));

    const Progress& progress = stopped.partial().progress;
    EXPECT_EQ(progress.depth, 3);
    EXPECT_EQ(progress.states, 42);
    EXPECT_EQ(progress.bytes, 100);
    EXPECT_EQ(progress.fraction, 0.5);
  }
}

TEST(BudgetTrackers, ReportProgressWhichCanCancel) {
  std::atomic<bool> cancel = false;
  std::optional<Progress> reported;
  const auto on_progress = [&](const Progress& progress) {
    reported = progress;
    cancel = true;
  };
  BudgetTracker tracker({.on_progress = on_progress, .cancel = &cancel});
  tracker.set_depth(7);

  while (!reported) tracker.check();
  EXPECT_EQ(reported->depth, 7);
  EXPECT_EQ(error_of<SearchStopped>([&] { tracker.check(); }), "the search was cancelled");
}

}  // namespace
}  // namespace settle::search
