#pragma once

#include "judge/programs/recipe.hpp"
#include "os/folders.hpp"
#include "os/process.hpp"

namespace settle::judge {

/// A command, or a source that has been compiled, ready to run on any number of inputs at once.
class Program {
 public:
  /// Without a submission it is the options' command. The options must outlive it. Throws
  /// InputError if it cannot start for a reason that is not the program's fault.
  Program(Problem problem, const std::optional<Submission>& submission, Toolchains& toolchains,
          const CheckOptions& options);

  const std::optional<Outcome>& compile_error() const { return compile_error_; }

  /// In a working folder of its own. Throws SearchStopped if cancelled.
  os::ProcessResult run(std::string_view input, std::size_t most_output) const;

 private:
  void confine(const Toolchain& tools);
  void compile(Problem problem, const Submission& submission, Toolchains& toolchains);
  void gather_for_sandbox();
  void survey_callers_folder();
  os::ProcessResult run_process(const os::ProcessRequest& request) const;

  const CheckOptions& options_;
  bool is_source_;
  os::ScratchFolder folder_;
  std::optional<os::Sandbox> sandbox_;
  Command command_;
  std::optional<Outcome> compile_error_;
  /// What each working folder starts with: the caller's small files as texts, and links to the
  /// rest.
  std::map<std::string, std::string> copies_;
  std::map<std::string, std::string> links_;
};

/// What a program is run for.
enum class Purpose { kChecking, kMarks };

/// Whether programs are to be confined under these options. Throws InputError if they must be, and
/// cannot.
bool choose_sandbox(const CheckOptions& options, bool is_source, Purpose purpose);

}  // namespace settle::judge
