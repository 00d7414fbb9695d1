// The threads of one search. They run one job at a time, as a parallel loop over its tasks.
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

/// The caller and some helper threads, which start at the first job that is worth sharing. OpenMP
/// would end the process if a thread could not start, as under a tight `ulimit -v`. This pool just
/// works with fewer.
class ThreadPool {
 public:
  using Job = std::function<void(std::size_t task, std::size_t worker)>;

  /// `threads` is as for `thread_count`, and includes the caller.
  explicit ThreadPool(std::size_t threads) : size_(threads == 0 ? 0 : thread_count(threads)) {}
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  /// Workers are numbered below this. The caller of `run` is worker 0.
  std::size_t size() {
    if (size_ == 0) size_ = thread_count(0);
    return size_;
  }

  /// Calls `job` for each task below `tasks`, starting them in order, and returns when all have
  /// ended. If one throws, no more start, and the first exception is rethrown here. A job that is
  /// not `worth_sharing` stays on the calling thread. A shared job must not share another.
  void run(std::size_t tasks, const Job& job, bool worth_sharing = true);

 private:
  void start_helpers();
  /// The life of a helper: it takes part in each job, until the pool closes.
  void serve(std::size_t worker);
  /// Takes tasks of the current job until none is left.
  void work(std::size_t worker);
  template <class Condition>
  void wait_until(const Condition& condition);
  void wake_all();

  /// If the number of threads was left open, this is 0 until it is needed, since counting the
  /// processors would slow the start of every small search.
  std::size_t size_;
  std::vector<std::thread> helpers_;
  std::mutex mutex_;
  std::condition_variable changed_;

  // The current job. The helpers read it only after they see `jobs_posted_` change.
  const Job* job_ = nullptr;
  std::size_t tasks_ = 0;
  std::exception_ptr failure_;
  std::atomic<std::size_t> next_task_ = 0;
  std::atomic<std::size_t> jobs_posted_ = 0;
  std::atomic<std::size_t> helpers_busy_ = 0;
  std::atomic<bool> closing_ = false;
};

}  // namespace settle::search
