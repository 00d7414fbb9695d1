// Limits on the time, memory and threads of a search, and reports of its progress.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace settle {

/// How far a search has got. A member that means nothing to a search stays 0.
struct Progress {
  /// The steps completed, in the search's own unit, such as presses or blocks.
  std::uint64_t depth = 0;
  /// The states reached so far.
  std::uint64_t states = 0;
  /// The memory that now counts against the budget.
  std::uint64_t bytes = 0;
  /// The time since the search began.
  double seconds = 0;
  /// How much of the work is done, from 0 to 1, if the search can tell.
  double fraction = 0;
};

/// What a search may spend. One that runs out throws SearchStopped, unless its result says
/// otherwise.
struct Budget {
  /// The limit in bytes. 0 means three quarters of what the machine, its container and `ulimit -v`
  /// leave free.
  std::uint64_t max_memory = 0;
  /// 0 means no limit.
  double timeout_seconds = 0;
  /// 0 means one for each processor. The answer never depends on the number of threads.
  std::size_t threads = 0;
  /// Called about ten times a second, on the thread that started the search.
  std::function<void(const Progress&)> on_progress{};
  /// Setting this flag ends the search. Any thread or a signal handler may set it.
  const std::atomic<bool>* cancel = nullptr;
  /// How much of the timeout went on earlier work, such as reading the input.
  double seconds_spent = 0;
};

}  // namespace settle
