// The files that a user's own command needs. Every run has a working folder of its own, so a
// command that names files in the caller's folder has to be given them.
#pragma once

#include <map>
#include <string>

#include "os/folders.hpp"
#include "settle/judge.hpp"

namespace settle::judge {

/// The files that stand in for {input} and {output} in a working folder.
inline constexpr const char* kInputFile = "settle-input.txt";
inline constexpr const char* kOutputFile = "settle-output.txt";

/// What each working folder starts with, by name.
struct WorkingFiles {
  /// The texts of files.
  std::map<std::string, std::string> copies{};
  /// The paths that links lead to.
  std::map<std::string, std::string> links{};
};

/// For a command that is not confined: everything in the caller's folder. Small files are copied,
/// so that runs do not share a scratch file that a trial by hand has left there.
WorkingFiles mirror_callers_folder();

/// The command with a path from the root for each file that such a mirror does not reach.
Command with_outside_paths_resolved(Command command);

/// For a confined command: copies the files that it names into `folder`, and for Java the classes
/// too. Nothing else is shown, since the caller's folder may hold answers. Returns the command as
/// it must read in a sandbox that shows `folder` as `visible_folder`. Throws InputError.
Command copy_named_files(Command command, const os::ScratchFolder& folder,
                         const std::string& visible_folder);

}  // namespace settle::judge
