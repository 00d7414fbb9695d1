#pragma once

#include "judge/programs/program.hpp"

namespace settle::judge {

/// Gives one program its verdicts, and looks into a failure.
class Referee {
 public:
  /// Both must outlive it.
  Referee(const Assignment& assignment, const CheckOptions& options)
      : assignment_(assignment), options_(options), program_(assignment.problem, options) {}

  /// The whole report, if the program does not compile.
  std::optional<Report> compile_failure() const;

  /// Suits any thread. `over_wall_time` is set if that is why it was stopped.
  Outcome judge(const Case& one, bool* over_wall_time = nullptr) const;

  /// Shrinks the input if the options ask for that, and adds hints. Up to `timeouts` more runs may go over time.
  void investigate(Failure& failure, std::size_t timeouts) const;

 private:
  void shrink_failure(Failure& failure, std::size_t timeouts) const;

  const Assignment& assignment_;
  const CheckOptions& options_;
  Program program_;
};

}  // namespace settle::judge
