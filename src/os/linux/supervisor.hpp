// A process between settle and a command. It sees the command's exit status whatever settle does
// with SIGCHLD, adopts every orphan, and ends them all when the command exits, when it is told to,
// or when settle dies.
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

struct Launch {
  /// The first is looked for on the path of its own environment.
  std::vector<std::string> command;
  std::string folder;
  std::array<int, 3> streams{};
  std::vector<std::pair<int, rlim_t>> limits{};
  /// One more to pass on, unless it is negative.
  int extra_descriptor = -1;
  /// Each as NAME=VALUE. Without them the command gets the caller's.
  std::optional<std::vector<std::string>> environment{};
  /// Called in the new process, where it must not allocate. If it fails, the command is not
  /// started, and `errno` is reported.
  std::function<bool()> prepare{};
};

/// Lowers a limit of this process for good.
void lower_limit(int resource, rlim_t most);

struct StartFailure {
  /// An errno, or 0 if the command has started.
  int error = 0;
  /// Whether all was ready, and the command's own file could not be run.
  bool is_of_command = false;
};

struct Exit {
  int status = 0;
  StartFailure start{};
  rusage usage{};
};

class Supervisor {
 public:
  /// Throws std::system_error.
  explicit Supervisor(Launch launch);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor() { finish(); }

  pid_t id() const { return id_; }
  /// Becomes readable once all the processes are gone.
  int descriptor() const { return line_.get(); }
  /// Ends them if need be. Nothing if the command has killed its supervisor.
  std::optional<Exit> finish();

 private:
  pid_t id_ = 0;
  Descriptor line_;
  std::optional<Exit> exit_;
};

}  // namespace settle::os
