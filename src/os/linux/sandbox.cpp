// Finds out which kinds of confinement work on this machine. The kernel, a security policy or a
// container may each forbid one, so the only sure test is to run a program under it.
#include "os/sandbox.hpp"

#include <unistd.h>

#include "base/quote.hpp"
#include "os/folders.hpp"
#include "os/linux/sandbox_view.hpp"
#include "os/process.hpp"
#include "settle/error.hpp"

namespace settle::os {
namespace {

/// Runs `true` under the confinement. Returns why that failed, or an empty string if it worked.
std::string fault_in_trial(Confinement confinement) {
  const ScratchFolder folder;
  try {
    const ProcessResult trial = run_process({.command = {"true"},
                                             .folder = folder.path(),
                                             .seconds = 30,
                                             .resident_bytes = 256 << 20,
                                             .sandbox = Sandbox{.confinement = confinement}});
    if (trial.ending == Ending::kSuccess) return {};

    const std::string first_error = trial.errors.substr(0, trial.errors.find('\n'));
    return "a trial failed: " + escape(trial.errors.empty() ? trial.detail : first_error);
  } catch (const InputError& error) {
    return error.cause();
  }
}

// Each trial runs at most once in a process, and only if its result is needed.

const std::string& bubblewrap_fault() {
  static const std::string kFault =
      find_program("bwrap") ? fault_in_trial(Confinement::kBubblewrap) : "not installed";
  return kFault;
}

const std::string& landlock_fault() {
  static const std::string kFault = fault_in_trial(Confinement::kLandlock);
  return kFault;
}

}  // namespace

std::string sandbox_fault() {
  if (bubblewrap_fault().empty() || landlock_fault().empty()) return {};
  return "neither bubblewrap (" + bubblewrap_fault() + ") nor Landlock (" + landlock_fault() +
         ") works";
}

Confinement best_confinement(const Sandbox& sandbox) {
  if (!bubblewrap_fault().empty()) return Confinement::kLandlock;

  // Root starts bubblewrap as the user "nobody", who cannot mount what lies in root's home.
  const bool is_closed_to_nobody = geteuid() == 0 && !is_open_to_all(sandbox);
  return is_closed_to_nobody && landlock_fault().empty() ? Confinement::kLandlock
                                                         : Confinement::kBubblewrap;
}

}  // namespace settle::os
