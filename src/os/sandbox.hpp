// Confining a program that is someone else's. docs/checking.md says what is promised.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace settle::os {

inline constexpr std::size_t kMostSandboxTasks = 128;
inline constexpr std::uint64_t kMostSandboxFileBytes = std::uint64_t{64} << 20;

/// Bubblewrap gives a program a world of its own. Landlock leaves it in this one, and bars the
/// doors; it works where namespaces are not allowed.
enum class Confinement { kBubblewrap, kLandlock };

/// A confined program sees the system's own programs and libraries, what is listed here, and its
/// working folder.
struct Sandbox {
  /// Where bubblewrap shows the program's folder.
  static constexpr const char* kMountedProgramFolder = "/program";

  std::string program_folder{};
  /// A compiler works in the program's folder and may write there. Otherwise the files of that
  /// folder appear in the working folder too.
  bool is_compiler = false;
  /// Names in the request's folder that appear in the working folder, and may be written.
  std::vector<std::string> shared_files{};
  /// The files and folders of a toolchain that is not among the system's.
  std::vector<std::string> tool_paths{};
  /// Settings that the toolchain needs, each as NAME=VALUE.
  std::vector<std::string> tool_settings{};
  /// Folders that must not be seen even if they lie among the system's or the toolchain's.
  std::vector<std::string> hidden{};
  Confinement confinement = Confinement::kBubblewrap;

  /// Where the program finds its own folder.
  std::string visible_program_folder() const {
    return confinement == Confinement::kBubblewrap ? kMountedProgramFolder : program_folder;
  }
};

/// Why no sandbox can be made here; empty if one can.
std::string sandbox_fault();

/// The best of those that work here and can show the sandbox's paths. There must be no
/// `sandbox_fault`.
Confinement best_confinement(const Sandbox& sandbox);

}  // namespace settle::os
