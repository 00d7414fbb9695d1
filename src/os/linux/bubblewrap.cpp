#include "os/linux/bubblewrap.hpp"

#include <filesystem>

namespace settle::os {
namespace {

using Words = std::vector<std::string>;

void add_words(Words& words, const Words& more) { words.insert(words.end(), more.begin(), more.end()); }

/// Programs and libraries, and of /etc only what they need to be found.
const Words& system_mounts() {
  static const Words kMounts = [] {
    Words mounts{"--ro-bind", "/usr", "/usr"};
    std::error_code error;
    for (const std::string folder : {"/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
      const std::string link = std::filesystem::read_symlink(folder, error);
      if (std::filesystem::exists(folder, error))
        add_words(mounts, link.empty() ? Words{"--ro-bind", folder, folder} : Words{"--symlink", link, folder});
    }
    for (const auto& entry : std::filesystem::directory_iterator("/etc", error)) {
      if (entry.path().filename().string().starts_with("java"))
        add_words(mounts, {"--ro-bind", entry.path(), entry.path()});
    }
    return mounts;
  }();
  return kMounts;
}

}  // namespace

std::vector<std::string> confined_command(const ProcessRequest& request, const Sandbox& sandbox) {
  Words words{"bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--clearenv", "--setenv",
              "PATH",  kSandboxPath,    "--setenv",          "HOME",          "/tmp",       "--setenv",
              "LANG",  "C.UTF-8"};
  add_words(words, system_mounts());
  std::error_code error;
  for (const std::string& folder : sandbox.hidden) {
    const std::string path = std::filesystem::canonical(folder, error);
    if (path.starts_with("/usr/") && std::filesystem::is_directory(path, error))
      add_words(words, {"--tmpfs", path, "--remount-ro", path});
  }
  // The working folder lives in memory and has a size, so that no number of files can fill a disk.
  add_words(words, {"--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev", "--size",
                    std::to_string(kMostSandboxFileBytes), "--tmpfs", "/tmp"});
  if (!sandbox.program_folder.empty()) {
    add_words(words, {sandbox.is_compiler ? "--bind" : "--ro-bind", sandbox.program_folder, Sandbox::kProgramFolder});
    for (const auto& entry :
         std::filesystem::directory_iterator(sandbox.is_compiler ? "" : sandbox.program_folder, error)) {
      const std::string name = '/' + entry.path().filename().string();
      add_words(words, {"--symlink", Sandbox::kProgramFolder + name, "/tmp" + name});
    }
  }
  for (const std::string& name : sandbox.shared_files)
    add_words(words, {"--bind", request.folder + '/' + name, "/tmp/" + name});
  // Set inside the new user namespace, the limit on tasks counts only this sandbox's.
  add_words(words, {"--remount-ro", "/", "--chdir", sandbox.is_compiler ? Sandbox::kProgramFolder : "/tmp", "--",
                    "prlimit", "--nproc=" + std::to_string(kMostSandboxTasks), "--"});
  add_words(words, request.command);
  return words;
}

}  // namespace settle::os
