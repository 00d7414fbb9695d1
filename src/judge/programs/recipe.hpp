#pragma once

#include <vector>

#include "judge/programs/toolchain.hpp"
#include "settle/judge.hpp"

namespace settle::judge {

/// What a compiler of C or C++ makes.
inline constexpr const char* kNativeProgram = "settle-program.exe";

/// How to build and run a submission.
struct Recipe {
  SourceFiles files;
  /// Run where the files are, until one succeeds.
  std::vector<Command> compilers{};
  Command command{};
  /// Why there is nothing to build, if so.
  std::string fault{};
};

/// `folder` is where the program will find the files.
Recipe recipe_for(SourceFiles files, Language language, const Toolchain& tools, Problem problem,
                  const std::string& folder, const CheckOptions& options);

}  // namespace settle::judge
