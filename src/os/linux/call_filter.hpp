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
  /// Throws std::system_error on a kind of processor that it has no list for.
  CallFilter();

  /// Binds this process and all that it starts. It allocates nothing, so a forked child may call
  /// it.
  bool apply();

 private:
  std::vector<sock_filter> code_;
  /// The instructions that compare with the number of the process, which is known only after the
  /// fork.
  std::vector<std::size_t> own_id_places_;
};

}  // namespace settle::os
