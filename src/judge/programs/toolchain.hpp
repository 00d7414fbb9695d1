// The compilers and interpreters that are on the caller's path, and what a sandbox must show for
// them to work.
#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "judge/programs/source_files.hpp"

namespace settle::judge {

struct Toolchain {
  /// Both are paths. Python compiles with its interpreter, and a native program needs none.
  std::string compiler;
  std::string interpreter{};
  /// As in os::Sandbox.
  std::vector<std::string> paths{};
  std::vector<std::string> settings{};
};

/// Finds each language's toolchain once, when it is first needed. Thread-safe.
class Toolchains {
 public:
  explicit Toolchains(bool is_confined) : is_confined_(is_confined) {}

  /// Whether programs are to run in a sandbox.
  bool is_confined() const { return is_confined_; }
  /// Throws InputError if it is not installed.
  const Toolchain& of(Language language);

 private:
  bool is_confined_;
  std::mutex mutex_;
  std::map<Language, Toolchain> found_;
};

}  // namespace settle::judge
