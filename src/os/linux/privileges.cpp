#include "os/linux/privileges.hpp"

#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <optional>

namespace settle::os {
namespace {

/// Drops all capabilities but one, which then also passes to any program that is started.
bool keep_only(std::optional<unsigned> capability) {
  const unsigned kept = capability ? CAP_TO_MASK(*capability) : 0;
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> sets{{{kept, kept, kept}}};
  if (syscall(SYS_capset, &header, sets.data()) != 0) return false;
  return !capability || prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, *capability, 0, 0) == 0;
}

}  // namespace

bool become_user(uid_t user) {
  // The C library's own versions would wait for threads that this process no longer has.
  return syscall(SYS_setgroups, 0, nullptr) == 0 && syscall(SYS_setgid, user) == 0 &&
         syscall(SYS_setuid, user) == 0;
}

NewUser give_up_root(bool bypasses_file_modes) {
  // Systems hand out no user numbers from here on, and process numbers stay under 2^22.
  constexpr uid_t kFirstSpareUser = 0x7F000000;
  // Without this bit a change of user would drop the capability, and access() would not use it.
  if (bypasses_file_modes && prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP, 0, 0, 0) != 0) {
    return NewUser::kFailed;
  }
  const bool is_own = become_user(kFirstSpareUser + static_cast<uid_t>(getpid()));
  if (!is_own) become_user(kNobody);
  // Containers are usually given only the second of the two capabilities that reach everywhere.
  const bool is_done = bypasses_file_modes
                           ? keep_only(CAP_DAC_READ_SEARCH) || keep_only(CAP_DAC_OVERRIDE)
                           : keep_only({});
  if (!is_done) return NewUser::kFailed;
  return is_own ? NewUser::kOwn : NewUser::kShared;
}

}  // namespace settle::os
