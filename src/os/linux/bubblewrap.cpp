#include "os/linux/bubblewrap.hpp"

#include <filesystem>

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
    add_words(words,
              link.empty() ? Words{"--ro-bind", path, path} : Words{"--symlink", link, path});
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
  for (const std::string& path : paths_to_hide(sandbox)) {
    add_words(words, {"--tmpfs", path, "--remount-ro", path});
  }
  add_program(words, sandbox);
  for (const std::string& name : sandbox.shared_files) {
    add_words(words, {"--bind", request.folder + '/' + name, kWorkingFolder + ('/' + name)});
  }
  add_words(words, {"--remount-ro", "/", "--chdir",
                    sandbox.is_compiler ? Sandbox::kMountedProgramFolder : kWorkingFolder});
  // Set inside the new user namespace, the limit on tasks counts only this sandbox's.
  add_words(words, {"--", "prlimit", "--nproc=" + std::to_string(kMostSandboxTasks), "--"});
  add_words(words, request.command);

  launch.command = std::move(words);
  launch.folder = "/";
  launch.environment = environment_in(sandbox, kWorkingFolder);
  // The kernel never holds root to a number of processes.
  launch.prepare = [] { return geteuid() != 0 || become_user(kNobody); };
}

bool bubblewrap_ran_command(std::string_view report) {
  return report.find("\"exit-code\"") != std::string_view::npos;
}

}  // namespace settle::os
