#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <set>
#include <utility>

#include "judge/check/referee.hpp"
#include "search/thread_pool.hpp"

namespace settle::judge {
namespace {

/// Runs cases side by side, but settles their verdicts in order.
class Session {
 public:
  Session(const Referee& referee, const std::vector<Case>& cases, const CheckOptions& options)
      : referee_(referee),
        cases_(cases),
        options_(options),
        pool_(options.threads),
        outcomes_(cases.size()),
        over_wall_time_(cases.size()) {}

  Report run() {
    Report report;
    for (std::size_t index = 0; index < cases_.size() && (options_.keep_going || !report.failure);
         ++index) {
      if (!outcomes_[index]) run_from(index);
      Outcome outcome = std::move(*outcomes_[index]);
      // Another case may have been in its way.
      if (over_wall_time_[index] && !report.failure) outcome = referee_.judge(cases_[index]);
      report.verdicts.push_back({cases_[index].name, outcome.verdict});
      if (outcome.verdict != Verdict::kAccepted && !report.failure) {
        report.failure = {cases_[index], std::move(outcome)};
      }
    }
    return report;
  }

 private:
  /// Cases start in order, so when a failure ends this early, all those before it have run.
  void run_from(std::size_t first) {
    std::atomic<bool> failed = false;
    pool_.run(cases_.size() - first, [&](std::size_t task, std::size_t /*worker*/) {
      const std::size_t index = first + task;
      if (outcomes_[index] || (failed && task != 0 && !options_.keep_going)) return;
      bool over_wall_time = false;
      Outcome outcome = referee_.judge(cases_[index], &over_wall_time);
      if (outcome.verdict != Verdict::kAccepted) failed = true;
      const std::lock_guard lock(mutex_);
      outcomes_[index] = std::move(outcome);
      over_wall_time_[index] = over_wall_time;
      if (options_.on_progress) options_.on_progress(++done_, cases_.size());
    });
  }

  const Referee& referee_;
  const std::vector<Case>& cases_;
  const CheckOptions& options_;
  search::ThreadPool pool_;
  std::mutex mutex_;
  std::vector<std::optional<Outcome>> outcomes_;
  std::vector<bool> over_wall_time_;
  std::size_t done_ = 0;
};

}  // namespace

Report check(const Assignment& assignment, const std::vector<Case>& cases,
             const CheckOptions& options) {
  constexpr std::size_t kTimeoutsWhileShrinking = 5;
  std::optional<Submission> submission;
  if (const auto* source = std::get_if<SourcePath>(&options.solution)) {
    submission = submission_of(read_sources(source->path));
  }
  Toolchains toolchains(choose_sandbox(options, submission.has_value(), Purpose::kChecking));
  const Referee referee(assignment, submission, toolchains, options);
  const std::optional<Report> uncompiled = referee.compile_failure();
  Report report = uncompiled ? *uncompiled : Session(referee, cases, options).run();
  referee.rule_out_machine(report);
  if (report.failure && !uncompiled) referee.investigate(*report.failure, kTimeoutsWhileShrinking);
  return report;
}

}  // namespace settle::judge
