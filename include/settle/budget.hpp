#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace settle {

struct Progress {
  std::uint64_t depth = 0;
  std::uint64_t states = 0;
  std::uint64_t bytes = 0;
  double seconds = 0;
  /// How much of the work is done, from 0 to 1, if the search can tell.
  double fraction = 0;
};

/// What a search may spend. One that runs out throws SearchStopped, unless its result says
/// otherwise.
struct Budget {
  /// In bytes. 0 takes three quarters of what the machine, its container and `ulimit -v` leave
  /// free.
  std::uint64_t max_memory = 0;
  /// 0 is no limit.
  double timeout_seconds = 0;
  /// 0 is one for each processor. The answer never depends on it.
  std::size_t threads = 0;
  /// Called about ten times a second, on the thread that started the search.
  std::function<void(const Progress&)> on_progress{};
  /// Set it from any thread, or from a signal handler, to end the search.
  const std::atomic<bool>* cancel = nullptr;
  /// How much of the timeout went on earlier work, such as reading the input.
  double seconds_spent = 0;
};

}  // namespace settle
