// Working out what a sandbox must show for a toolchain to run.
//
// A toolchain outside /usr is reached through links, wrappers and the shims of version managers. So
// each tool is asked where it really lives, and the sandbox shows the parts of every installation
// on the way there. It never shows a whole installation folder, which for a tool in ~/bin would be
// the teacher's home.
#pragma once

#include <optional>
#include <string>

#include "judge/programs/toolchain.hpp"
#include "settle/judge.hpp"

namespace settle::judge {

/// Whether the path is one that every sandbox shows.
bool is_system_path(const std::string& path);

bool is_in_bin_folder(const std::string& path);

/// Shows the folders of programs, libraries and headers under a prefix such as /opt/gcc.
void show_installation(Toolchain& tools, const std::string& prefix);

/// Shows a program, and whatever each link on the way to it leads to.
void show_program(Toolchain& tools, const std::string& program);

/// What one of the caller's own tools prints, on both of its streams. It is empty if the tool
/// fails, which the proof of the toolchain will report.
std::string ask_tool(const Command& command);

/// The rest of the line after `label`, if that is a path from the root and exists.
std::optional<std::string> path_after(const std::string& text, const std::string& label);

}  // namespace settle::judge
