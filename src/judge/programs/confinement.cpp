// Unless the options say otherwise, a source file that the judge compiles is confined, and the
// caller's own command is not.
#include "judge/programs/confinement.hpp"

#include <variant>

#include "os/sandbox.hpp"

namespace settle::judge {

bool choose_sandbox(const CheckOptions& options, Purpose purpose) {
  const bool is_source = std::holds_alternative<SourcePath>(options.solution);
  const bool is_wanted = options.sandbox.value_or(is_source);
  if (!is_wanted) return false;

  const std::string why_unavailable = os::sandbox_fault();
  if (why_unavailable.empty()) return true;

  const bool is_required = options.sandbox.has_value() || purpose == Purpose::kMarks;
  if (is_required) {
    throw InputError("there is no sandbox: " + why_unavailable,
                     "use Linux 5.13 or later with Landlock, or bubblewrap 0.7 or later", {},
                     {Fault::kNoSandbox});
  }
  if (options.on_note) {
    options.on_note(
        {"the program has all your rights, since there is no sandbox: " + why_unavailable});
  }
  return false;
}

}  // namespace settle::judge
