// Giving up root's rights. Nothing here allocates, so a forked child may call it. On failure
// `errno` says why.
#pragma once

#include <sys/types.h>

namespace settle::os {

inline constexpr uid_t kNobody = 65534;

/// The process gets this number as its user and its only group. It must be root, and have one
/// thread.
bool become_user(uid_t user);

/// What root became.
enum class NewUser {
  /// A user of its own, whom no other process shares.
  kOwn,
  /// Nobody; or in a container that has no second user, a root without rights.
  kShared,
  kFailed
};

/// With `bypasses_file_modes` it can still pass through folders that only root may enter, as a
/// toolchain in root's home needs. That is safe only under Landlock, which then decides what can be
/// opened.
NewUser give_up_root(bool bypasses_file_modes);

}  // namespace settle::os
