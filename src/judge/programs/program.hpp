#pragma once

#include "judge/programs/recipe.hpp"
#include "os/folders.hpp"
#include "os/process.hpp"

namespace settle::judge {

/// A command, or a source that has been compiled, ready to run on any number of inputs at once.
class Program {
 public:
  /// The options must outlive it. Throws InputError if it cannot start for a reason that is not the program's fault.
  Program(Problem problem, const CheckOptions& options);

  const std::optional<Outcome>& compile_error() const { return compile_error_; }

  /// In a working folder of its own. Throws SearchStopped if cancelled.
  os::ProcessResult run(std::string_view input, std::size_t most_output) const;

 private:
  void compile(Problem problem);
  void gather_for_sandbox();
  void survey_callers_folder();
  std::optional<os::Sandbox> sandbox(bool is_compiler) const;

  const CheckOptions& options_;
  os::ScratchFolder folder_;
  Command command_;
  std::optional<Outcome> compile_error_;
  /// What each working folder starts with: the caller's small files as texts, and links to the rest.
  std::map<std::string, std::string> copies_;
  std::map<std::string, std::string> links_;
};

/// Throws InputError if the options ask for a sandbox and there can be none.
void check_sandbox(const CheckOptions& options);

}  // namespace settle::judge
