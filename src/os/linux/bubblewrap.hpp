#pragma once

#include "os/process.hpp"

namespace settle::os {

inline constexpr std::size_t kMostSandboxTasks = 128;
inline constexpr std::uint64_t kMostSandboxFileBytes = std::uint64_t{64} << 20;
inline constexpr const char* kSandboxPath = "/usr/local/bin:/usr/bin:/bin";

/// The request's command, inside bubblewrap.
std::vector<std::string> confined_command(const ProcessRequest& request, const Sandbox& sandbox);

}  // namespace settle::os
