// Running another program under limits.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/sandbox.hpp"

namespace settle::os {

struct ProcessRequest {
  /// A program and its arguments; not empty.
  std::vector<std::string> command;
  std::string folder{};
  std::string_view input{};
  /// Processor time, over all its processes. On the clock it gets twice that and a second, not
  /// counting the time for which it waits for a processor.
  double seconds = 0;
  std::uint64_t resident_bytes = 0;
  /// Without a limit, its output is thrown away.
  std::optional<std::size_t> output_bytes{};
  std::optional<Sandbox> sandbox{};
  const std::atomic<bool>* cancel = nullptr;
};

enum class Ending {
  kSuccess,
  kFailure,
  kOverTime,
  kOverWallTime,
  kOverMemory,
  kOverOutput,
  kCancelled
};

struct ProcessResult {
  Ending ending = Ending::kSuccess;
  /// For a failure: "exit status 3", or "killed by" a signal.
  std::string detail{};
  std::string output{};
  /// The end of its standard error, and the start.
  std::string errors{};
  std::string first_errors{};
};

#ifdef _WIN32
/// A program's stack is set when it is linked, and python3 may be only an advertisement for a
/// store.
inline constexpr bool kLinkerSetsStack = true;
inline constexpr const char* kPython = "python";
#else
inline constexpr bool kLinkerSetsStack = false;
inline constexpr const char* kPython = "python3";
#endif

constexpr double wall_seconds_for(double seconds) { return 2 * seconds + 1; }

/// Runs the command, and ends every process that it started, also if this one is killed. Throws
/// InputError if it cannot start.
ProcessResult run_process(const ProcessRequest& request);

/// The path from the root of the program that a command of this name would start, if there is one.
std::optional<std::string> find_program(const std::string& name);

}  // namespace settle::os
