#pragma once

#include "judge/programs/program.hpp"

namespace settle::judge {

/// Gives one program its verdicts, and looks into a failure.
class Referee {
 public:
  /// Without a submission it judges the options' command. All but the submission must outlive it.
  Referee(const Assignment& assignment, const std::optional<Submission>& submission,
          Toolchains& toolchains, const CheckOptions& options);

  /// The whole report, if the program does not compile.
  std::optional<Report> compile_failure() const;

  /// Suits any thread. `over_wall_time` is set if that is why it was stopped.
  Outcome judge(const Case& one, bool* over_wall_time = nullptr) const;

  /// Throws InputError if the machine is to blame for the report. One case that passed shows that
  /// the toolchain works.
  void rule_out_machine(const Report& report) const;

  /// Shrinks the input if the options ask for that, and adds hints. Up to `timeouts` more runs may
  /// go over time.
  void investigate(Failure& failure, std::size_t timeouts) const;

 private:
  void shrink_failure(Failure& failure, std::size_t timeouts) const;

  const Assignment& assignment_;
  const CheckOptions& options_;
  Toolchains& toolchains_;
  std::optional<Language> language_;
  Program program_;
};

}  // namespace settle::judge
