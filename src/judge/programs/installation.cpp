// How toolchains are laid out on Linux. Other systems have no sandbox, and never get here.
#include "judge/programs/installation.hpp"

#include <array>

#include "os/files.hpp"
#include "os/folders.hpp"
#include "os/process.hpp"
#include "settle/error.hpp"

namespace settle::judge {
namespace {

/// The packages in these stores refer to each other, so a store is shown whole.
constexpr std::array kPackageStores{"/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew"};

/// The names of machines are where GCC keeps its own headers and linker.
constexpr std::array kInstallationParts{"bin",
                                        "lib",
                                        "lib64",
                                        "libexec",
                                        "include",
                                        "pyvenv.cfg",
                                        "x86_64-conda-linux-gnu",
                                        "aarch64-conda-linux-gnu",
                                        "x86_64-pc-linux-gnu",
                                        "x86_64-linux-gnu",
                                        "aarch64-linux-gnu"};

std::string parent_of(const std::string& path) { return path.substr(0, path.rfind('/')); }

}  // namespace

bool is_system_path(const std::string& path) {
  return os::lies_inside(path, "/usr") || os::lies_inside(path, "/bin");
}

bool is_in_bin_folder(const std::string& path) { return parent_of(path).ends_with("/bin"); }

void show_installation(Toolchain& tools, const std::string& prefix) {
  if (prefix.empty() || is_system_path(prefix + '/') || !os::is_folder(prefix)) return;

  for (const char* store : kPackageStores) {
    if (os::lies_inside(prefix, store)) tools.paths.emplace_back(store);
  }
  for (const char* part : kInstallationParts) {
    const std::string path = prefix + '/' + part;
    if (os::exists(path)) tools.paths.push_back(path);
  }
}

void show_program(Toolchain& tools, const std::string& program) {
  // Linux gives up on a longer chain too, so this only ends a loop of links.
  constexpr int kMostLinks = 40;

  std::optional<std::string> path = program;
  for (int links = 0; path && links < kMostLinks; ++links) {
    if (is_in_bin_folder(*path)) {
      show_installation(tools, parent_of(parent_of(*path)));
    } else if (!is_system_path(*path) && !os::lies_inside(*path, "/etc/alternatives")) {
      tools.paths.push_back(*path);
    }
    path = os::link_target(*path);
  }
}

std::string ask_tool(const Command& command) {
  constexpr std::size_t kMostOutput = 1 << 20;
  const os::ScratchFolder folder;
  try {
    const os::ProcessResult result = os::run_process({.command = command,
                                                      .folder = folder.path(),
                                                      .seconds = kToolSeconds,
                                                      .resident_bytes = kToolBytes,
                                                      .output_bytes = kMostOutput});
    if (result.ending != os::Ending::kSuccess) return {};
    return result.output + result.first_errors;
  } catch (const InputError&) {
    return {};
  }
}

std::optional<std::string> path_after(const std::string& text, const std::string& label) {
  const std::size_t at = text.find(label + '/');
  if (at == std::string::npos) return std::nullopt;

  const std::string rest = text.substr(at + label.size());
  const std::string path = rest.substr(0, rest.find('\n'));
  if (!os::exists(path)) return std::nullopt;
  return path;
}

}  // namespace settle::judge
