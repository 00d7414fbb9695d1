// The parallel loop that all searches share.
#include "search/thread_pool.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <stdexcept>
#include <thread>
#include <vector>

namespace settle::search {
namespace {

TEST(ThreadPools, DoEachTaskOnceAndNeverShareAWorker) {
  constexpr int kJobs = 20;
  ThreadPool pool(4);
  std::vector<int> times_done(1000);
  std::vector<std::atomic<int>> running(pool.size());
  for (int job = 0; job < kJobs; ++job) {
    pool.run(times_done.size(), [&](std::size_t task, std::size_t worker) {
      const int others = running.at(worker).fetch_add(1);
      EXPECT_EQ(others, 0);
      ++times_done[task];
      --running.at(worker);
    });
  }
  EXPECT_THAT(times_done, testing::Each(kJobs));
}

TEST(ThreadPools, PassOnAFailureAndWorkAgainAfterIt) {
  ThreadPool pool(4);
  const auto fail_late = [](std::size_t task, std::size_t /*worker*/) {
    if (task >= 30) throw std::out_of_range("too late");
  };
  EXPECT_THROW(pool.run(50, fail_late), std::out_of_range);

  std::atomic<int> done = 0;
  pool.run(50, [&](std::size_t /*task*/, std::size_t /*worker*/) { ++done; });
  EXPECT_EQ(done, 50);
}

TEST(ThreadPools, KeepAJobThatIsNotWorthSharingOnTheCaller) {
  ThreadPool pool(4);
  const std::thread::id caller = std::this_thread::get_id();
  std::vector<std::size_t> order;
  const auto job = [&](std::size_t task, std::size_t worker) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    EXPECT_EQ(worker, 0);
    order.push_back(task);
  };
  pool.run(3, job, /*worth_sharing=*/false);
  EXPECT_THAT(order, testing::ElementsAre(0, 1, 2));
}

}  // namespace
}  // namespace settle::search
