// What a confined program may see and what it is told, whichever way it is confined.
#pragma once

#include "os/sandbox.hpp"

namespace settle::os {

/// Programs and libraries, and of /etc only what they need to be found and to start. All of them
/// exist.
const std::vector<std::string>& system_paths();

/// The sandbox's hidden folders that would otherwise be seen, with their links resolved.
std::vector<std::string> paths_to_hide(const Sandbox& sandbox);

/// Whether a user who owns none of it can reach the toolchain and the program's folder.
bool is_open_to_all(const Sandbox& sandbox);

/// Each as NAME=VALUE. Nothing else of the caller's gets in, since settings often hold keys.
std::vector<std::string> environment_in(const Sandbox& sandbox, const std::string& working_folder);

}  // namespace settle::os
