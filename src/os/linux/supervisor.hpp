// A process between settle and a command. It sees the command's exit status whatever settle does with SIGCHLD, adopts
// every orphan, and ends them all when the command exits, when it is told to, or when settle dies.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "os/posix/descriptor.hpp"

namespace settle::os {

struct Launch {
  /// The first is a path.
  std::vector<std::string> command;
  std::string folder;
  std::array<int, 3> streams{};
  std::vector<std::pair<int, rlim_t>> limits{};
  /// Whether root gives up its rights first.
  bool as_nobody = false;
};

struct Exit {
  int status = 0;
  /// An errno, if the command could not start.
  int start_error = 0;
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
