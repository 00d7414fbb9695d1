// The filter of system calls that goes with Landlock.
#pragma once

#include <linux/filter.h>

#include <cstddef>
#include <vector>

namespace settle::os {

/// A seccomp filter that lets through only the system calls that compilers and ordinary programs
/// need, and that touch nothing outside but what Landlock guards. Any other call fails as if the
/// kernel lacked it, which libraries expect of calls that are newer than they are.
///
/// It is compiled here, and not by libseccomp, so that programs that use settle's library need link
/// nothing more.
class CallFilter {
 public:
  /// Throws std::system_error on a processor other than x86-64 and 64-bit ARM.
  CallFilter();

  /// Puts this process and all that it starts under the filter, and returns whether that worked. It
  /// allocates nothing, so a forked child may call it.
  bool apply();

 private:
  std::vector<sock_filter> code_;
  /// The indices of the instructions that compare an argument with the process's own number, which
  /// is known only after the fork.
  std::vector<std::size_t> own_id_places_;
};

}  // namespace settle::os
