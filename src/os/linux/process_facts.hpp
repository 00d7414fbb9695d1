// What the judge asks of Linux about processes.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>

namespace settle::os {

struct ProcessFacts {
  pid_t id = 0;
  pid_t parent = 0;
  /// Its own, and that of the children that it has waited for.
  std::uint64_t clock_ticks = 0;
  std::uint64_t resident_pages = 0;
  std::uint64_t threads = 0;
};

/// It allocates nothing, so a forked child may call it.
void for_each_process(void (*visit)(const ProcessFacts&, void* context), void* context);

struct TreeFacts {
  /// Each thread of each process.
  std::uint64_t tasks = 0;
  double seconds = 0;
  /// The longest that one of them has been ready to run without a processor.
  double seconds_kept_waiting = 0;
  bool is_over_memory = false;
};

/// Of the descendants of `root`. A page that several of them share counts once.
TreeFacts measure_tree(pid_t root, std::uint64_t most_bytes);

std::uint64_t own_peak_bytes();

/// Such as "SIGSEGV (a bad memory access)".
std::string describe_signal(int signal);

}  // namespace settle::os
