// The supervisor is a process that stands between settle and a command.
//
//   settle  <-- socket -->  supervisor  -->  command  -->  whatever the command starts
//
// It sees the command's exit status whatever settle does with SIGCHLD. As a subreaper it adopts
// every orphan below it, so no descendant can get away. It ends them all when the command exits or
// when settle's end of the socket closes, which happens even if settle is killed. It then reports
// on the socket how the command ended.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "os/posix/descriptor.hpp"

namespace settle::os {

/// The number under which a command gets its launch's extra descriptor.
inline constexpr int kExtraDescriptor = 3;

/// One of the limits of setrlimit.
struct ResourceLimit {
  int resource = 0;
  rlim_t most = 0;
};

/// Everything that it takes to start a command.
struct Launch {
  /// The program and its arguments. The program is looked for on the PATH of `environment`.
  std::vector<std::string> command;
  std::string folder;
  /// The descriptors that become its standard input, output and error.
  std::array<int, 3> streams{};
  std::vector<ResourceLimit> limits{};
  /// One more descriptor to pass on, unless it is negative.
  int extra_descriptor = -1;
  /// The variables, each as NAME=VALUE. Without them the command gets the caller's.
  std::optional<std::vector<std::string>> environment{};
  /// Called in the new process, where it must not allocate. If it returns false, the command is not
  /// started, and `errno` is reported.
  std::function<bool()> prepare{};
};

/// Lowers both the soft and the hard limit of this process, so that it cannot be raised again.
void lower_limit(int resource, rlim_t most);

struct StartFailure {
  /// An errno, or 0 if the command has started.
  int error = 0;
  /// Whether all was ready, and the command's own file could not be run.
  bool is_of_command = false;
};

/// What the supervisor reports.
struct Exit {
  /// The status that waitpid gave for the command.
  int status = 0;
  StartFailure start{};
  /// The totals for the command and all its descendants.
  rusage usage{};
};

class Supervisor {
 public:
  /// Starts the supervisor, which starts the command. Throws std::system_error.
  explicit Supervisor(Launch launch);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor() { finish(); }

  pid_t id() const { return id_; }
  /// A descriptor that becomes readable once all the processes are gone.
  int descriptor() const { return socket_.get(); }
  /// Ends the processes if they still run, and returns the report. There is none if the command has
  /// killed its supervisor.
  std::optional<Exit> finish();

 private:
  pid_t id_ = 0;
  Descriptor socket_;
  std::optional<Exit> exit_;
};

}  // namespace settle::os
