#include "search/thread_pool.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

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
  if (jobs_posted_ == 0) start_helpers();
  job_ = &job;
  tasks_ = tasks;
  next_task_ = 0;
  helpers_busy_ = helpers_.size();
  ++jobs_posted_;
  wake_all();
  work(0);
  wait_until([&] { return helpers_busy_ == 0; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::start_helpers() {
  try {
    for (std::size_t worker = 1; worker < size_; ++worker) {
      helpers_.emplace_back([this, worker] { serve(worker); });
    }
  } catch (const std::system_error&) {
    size_ = helpers_.size() + 1;
  }
}

void ThreadPool::serve(std::size_t worker) {
  for (std::size_t jobs_done = 0;; ++jobs_done) {
    wait_until([&] { return closing_ || jobs_posted_ != jobs_done; });
    if (closing_) return;
    work(worker);
    if (--helpers_busy_ == 0) wake_all();
  }
}

void ThreadPool::work(std::size_t worker) {
  try {
    for (std::size_t task = next_task_++; task < tasks_; task = next_task_++) (*job_)(task, worker);
  } catch (...) {
    next_task_ = tasks_;
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
  }
}

/// Jobs follow each other within microseconds, and waking a sleeper takes longer than that.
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

void ThreadPool::wake_all() {
  const std::lock_guard lock(mutex_);
  changed_.notify_all();
}

}  // namespace settle::search
