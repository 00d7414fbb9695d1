// The caller posts a job by raising `jobs_posted_`. Every worker then claims tasks from a shared
// counter, and the caller returns once the last helper has reported back.
#include "search/thread_pool.hpp"

#include <algorithm>
#include <cassert>
#include <system_error>

#include "os/machine.hpp"

namespace settle::search {

std::size_t thread_count(std::size_t requested) {
  return std::min(requested != 0 ? requested : os::processor_count(), os::kMostThreads);
}

ThreadPool::~ThreadPool() {
  closing_ = true;
  wake_all();
  for (std::thread& helper : helpers_) helper.join();
}

void ThreadPool::run(std::size_t tasks, const Job& job, bool worth_sharing) {
  if (tasks <= 1 || !worth_sharing || size() == 1) {
    for (std::size_t task = 0; task < tasks; ++task) job(task, 0);
    return;
  }

  assert(helpers_busy_ == 0);
  if (jobs_posted_ == 0) start_helpers();
  job_ = &job;
  tasks_ = tasks;
  next_task_ = 0;
  helpers_busy_ = helpers_.size();
  ++jobs_posted_;
  wake_all();

  work(0);
  wait_until([&] { return helpers_busy_ == 0; });
  if (!failure_) return;

  const std::exception_ptr failure = failure_;
  failure_ = nullptr;
  std::rethrow_exception(failure);
}

void ThreadPool::start_helpers() {
  try {
    for (std::size_t worker = 1; worker < size_; ++worker) {
      helpers_.emplace_back([this, worker] { serve(worker); });
    }
  } catch (const std::system_error&) {
    // The system has no room for another thread, so the pool is those that did start.
    size_ = helpers_.size() + 1;
  }
}

void ThreadPool::serve(std::size_t worker) {
  for (std::size_t jobs_done = 0;; ++jobs_done) {
    wait_until([&] { return closing_ || jobs_posted_ != jobs_done; });
    if (closing_) return;

    work(worker);
    const bool is_last_to_finish = helpers_busy_.fetch_sub(1) == 1;
    if (is_last_to_finish) wake_all();
  }
}

void ThreadPool::work(std::size_t worker) {
  try {
    while (true) {
      const std::size_t task = next_task_.fetch_add(1);
      if (task >= tasks_) return;
      (*job_)(task, worker);
    }
  } catch (...) {
    // The other workers will find no task left.
    next_task_ = tasks_;
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
  }
}

/// Spins for a while before it sleeps, because jobs often follow each other within microseconds and
/// waking a thread takes longer than that.
template <class Condition>
void ThreadPool::wait_until(const Condition& condition) {
  constexpr int kTriesBeforeSleep = 2000;
  for (int tries = 0; tries < kTriesBeforeSleep; ++tries) {
    if (condition()) return;
    std::this_thread::yield();
  }

  std::unique_lock lock(mutex_);
  changed_.wait(lock, condition);
}

/// Taking the lock keeps the signal from falling between a waiter's last test and its sleep.
void ThreadPool::wake_all() {
  const std::lock_guard lock(mutex_);
  changed_.notify_all();
}

}  // namespace settle::search
