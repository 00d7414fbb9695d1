// Builds bubblewrap's command line. The program sees this file tree, and can write only in /tmp:
//
//   /usr, /lib, ...   the system's programs and libraries, and the toolchain, at their own paths
//   /program          the program's folder; a compiler works here, and may write here too
//   /tmp              the working folder, with links to the files of /program
//
// Bubblewrap mounts in the order of its arguments, so a later mount covers an earlier one.
#include "os/linux/bubblewrap.hpp"

#include <unistd.h>

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "os/linux/privileges.hpp"
#include "os/linux/sandbox_view.hpp"

namespace settle::os {
namespace {

using Words = std::vector<std::string>;

constexpr const char* kWorkingFolder = "/tmp";

void add_words(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

void add_system(Words& words) {
  for (const std::string& path : system_paths()) {
    std::error_code error;
    const std::string link = std::filesystem::read_symlink(path, error);
    if (link.empty()) {
      add_words(words, {"--ro-bind", path, path});
    } else {
      add_words(words, {"--symlink", link, path});
    }
  }
  add_words(words, {"--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"});
}

void add_program(Words& words, const Sandbox& sandbox) {
  if (sandbox.program_folder.empty()) return;
  const std::string mounted = Sandbox::kMountedProgramFolder;
  add_words(words, {sandbox.is_compiler ? "--bind" : "--ro-bind", sandbox.program_folder, mounted});
  if (sandbox.is_compiler) return;

  for (const auto& entry : std::filesystem::directory_iterator(sandbox.program_folder)) {
    const std::string name = '/' + entry.path().filename().string();
    add_words(words, {"--symlink", mounted + name, kWorkingFolder + name});
  }
}

}  // namespace

void confine_with_bubblewrap(Launch& launch, const ProcessRequest& request,
                             const Sandbox& sandbox) {
  Words words{find_program("bwrap").value_or("bwrap"),
              "--unshare-all",
              "--die-with-parent",
              "--new-session",
              "--json-status-fd",
              std::to_string(kExtraDescriptor)};
  add_system(words);

  // The working folder lives in memory and has a size, so that no number of files can fill a disk.
  // Bubblewrap has had that option since 0.7, and an older one fails its trial.
  add_words(words, {"--size", std::to_string(kMostSandboxFileBytes), "--tmpfs", kWorkingFolder});

  for (const std::string& path : sandbox.tool_paths) add_words(words, {"--ro-bind", path, path});
  // An empty, read-only folder covers each hidden one.
  for (const std::string& path : paths_to_hide(sandbox)) {
    add_words(words, {"--tmpfs", path, "--remount-ro", path});
  }

  add_program(words, sandbox);
  for (const std::string& name : sandbox.shared_files) {
    add_words(words, {"--bind", request.folder + '/' + name, kWorkingFolder + ('/' + name)});
  }
  add_words(words, {"--remount-ro", "/", "--chdir",
                    sandbox.is_compiler ? Sandbox::kMountedProgramFolder : kWorkingFolder});

  // The limit on tasks is set inside the new user namespace, so that it counts only this sandbox's.
  add_words(words, {"--", "prlimit", "--nproc=" + std::to_string(kMostSandboxTasks), "--"});
  add_words(words, request.command);

  launch.command = std::move(words);
  launch.folder = "/";
  launch.environment = environment_in(sandbox, kWorkingFolder);
  launch.prepare = [] {
    // The kernel does not apply a limit on tasks to root, so root must become another user first.
    if (geteuid() != 0) return true;
    return become_user(kNobody);
  };
}

bool bubblewrap_ran_command(std::string_view report) {
  return report.find("\"exit-code\"") != std::string_view::npos;
}

}  // namespace settle::os
