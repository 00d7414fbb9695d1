// Running another program under limits.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace settle::os {

struct ProcessRequest {
  /// A program and its arguments; not empty.
  std::vector<std::string> command;
  std::string_view input;
  double seconds = 0;
  std::uint64_t resident_bytes = 0;
  std::size_t output_bytes = 0;
  const std::atomic<bool>* cancel = nullptr;
};

enum class Ending { kSuccess, kFailure, kOverTime, kOverMemory, kOverOutput, kCancelled };

struct ProcessResult {
  Ending ending = Ending::kSuccess;
  /// For a failure: "exit status 3", or "killed by" a signal.
  std::string detail{};
  std::string output{};
  /// The end of its standard error.
  std::string errors{};
};

/// Runs the command in a process group of its own, and ends that group before it returns. Throws InputError if it
/// cannot start.
ProcessResult run_process(const ProcessRequest& request);

}  // namespace settle::os
