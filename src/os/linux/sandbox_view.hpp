// What a confined program may see and what it is told, whichever way it is confined.
#pragma once

#include <string>
#include <vector>

#include "os/sandbox.hpp"

namespace settle::os {

/// The paths that every sandbox shows: the system's programs and libraries, and the parts of /etc
/// that they need in order to start. All of the paths exist.
const std::vector<std::string>& system_paths();

/// The sandbox's hidden folders that would otherwise be seen, with their links resolved.
std::vector<std::string> paths_to_hide(const Sandbox& sandbox);

/// Whether a user who owns none of it can reach the toolchain and the program's folder.
bool is_open_to_all(const Sandbox& sandbox);

/// A confined program's whole environment, each variable as NAME=VALUE. Only the toolchain's
/// settings come from the caller's environment, since that often holds passwords and keys.
std::vector<std::string> environment_in(const Sandbox& sandbox, const std::string& working_folder);

}  // namespace settle::os
