#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace settle::search {

/// `requested` threads, or one for each processor that this process may use if that is 0.
std::size_t thread_count(std::size_t requested);

/// Threads that start at the first job with more than one task. This is not OpenMP because that
/// ends the process when a thread cannot start, as under a tight `ulimit -v`; a pool just works
/// with fewer.
class ThreadPool {
 public:
  using Job = std::function<void(std::size_t task, std::size_t worker)>;

  explicit ThreadPool(std::size_t threads) : size_(threads == 0 ? 0 : thread_count(threads)) {}
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  /// Workers are numbered below this. The caller of `run` is worker 0.
  std::size_t size() { return size_ != 0 ? size_ : size_ = thread_count(0); }

  /// Does every task, starting them in order. If one throws, no more start, and the exception comes
  /// out here. A job that is not `worth_sharing` stays on the calling thread.
  void run(std::size_t tasks, const Job& job, bool worth_sharing = true);

 private:
  void start_helpers();
  void serve(std::size_t worker);
  void work(std::size_t worker);
  template <class Condition>
  void wait_until(const Condition& condition);
  void wake_all();

  /// 0 until it is needed, since asking the system would slow the start of every small job.
  std::size_t size_;
  std::vector<std::thread> helpers_;
  std::mutex mutex_;
  std::condition_variable changed_;
  const Job* job_ = nullptr;
  std::size_t tasks_ = 0;
  std::exception_ptr failure_;
  std::atomic<std::size_t> next_task_ = 0;
  std::atomic<std::size_t> jobs_posted_ = 0;
  std::atomic<std::size_t> helpers_busy_ = 0;
  std::atomic<bool> closing_ = false;
};

}  // namespace settle::search
