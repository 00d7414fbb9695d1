#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <set>
#include <utility>

#include "base/format.hpp"
#include "judge/check/shrink.hpp"
#include "os/process/process.hpp"
#include "search/thread_pool.hpp"

namespace settle::judge {
namespace {

/// With '\n' for every line end, no white space at the end of a line, and no blank lines at the end.
std::string tidied(std::string_view output) {
  std::string text;
  const auto trim = [&](std::string_view spare) { text.erase(text.find_last_not_of(spare) + 1); };
  for (std::size_t i = 0; i < output.size(); ++i) {
    const bool ends_line = output[i] == '\n' || output[i] == '\r';
    if (output.substr(i, 2) == "\r\n") continue;
    if (ends_line) trim(" \t");
    text += ends_line ? '\n' : output[i];
  }
  trim(" \t\n");
  return text;
}

/// A run that keeps its limits and exits with 0 is accepted, whatever it printed.
Outcome outcome_of(os::ProcessResult run, const CheckOptions& options) {
  if (run.ending == os::Ending::kCancelled) throw SearchStopped(StopReason::kCancelled, "the check was cancelled");
  Outcome outcome{Verdict::kAccepted, std::move(run.detail), std::move(run.output), std::move(run.errors)};
  if (run.ending == os::Ending::kFailure) outcome.verdict = Verdict::kRuntimeError;
  if (run.ending == os::Ending::kOverTime) {
    outcome.verdict = Verdict::kTimeLimit;
    outcome.detail = formatted("still running after {:g} s", options.time_limit_seconds);
  } else if (run.ending == os::Ending::kOverMemory) {
    outcome.verdict = Verdict::kMemoryLimit;
    outcome.detail = formatted("used over {:g} MB", static_cast<double>(options.memory_limit) / (1 << 20));
  } else if (run.ending == os::Ending::kOverOutput) {
    outcome.verdict = Verdict::kWrongAnswer;
    outcome.detail = "printed far more than the answer, and was stopped";
  }
  return outcome;
}

Outcome judge_case(const Case& one, const CheckOptions& options) {
  constexpr std::size_t kSpareOutput = 1 << 20;
  Outcome outcome =
      outcome_of(os::run_process({options.command, one.input, options.time_limit_seconds, options.memory_limit,
                                  2 * one.answer.size() + kSpareOutput, options.cancel}),
                 options);
  if (outcome.verdict != Verdict::kAccepted || outcome.output == one.answer) return outcome;
  const bool nearly = tidied(outcome.output) == tidied(one.answer);
  if (!nearly || options.exact_output) outcome.verdict = Verdict::kWrongAnswer;
  if (nearly && options.exact_output) outcome.detail = "only line ends or trailing white space differ";
  return outcome;
}

/// Runs cases side by side, but settles their verdicts in order.
class Session {
 public:
  Session(const std::vector<Case>& cases, const CheckOptions& options)
      : cases_(cases), options_(options), pool_(options.threads), outcomes_(cases.size()) {}

  Report run() {
    Report report;
    for (std::size_t index = 0; index < cases_.size() && (options_.keep_going || !report.failure); ++index) {
      if (!outcomes_[index]) run_from(index);
      Outcome outcome = std::move(*outcomes_[index]);
      // Another case may have been taking the processor.
      if (outcome.verdict == Verdict::kTimeLimit) outcome = judge_case(cases_[index], options_);
      report.verdicts.push_back({cases_[index].name, outcome.verdict});
      if (outcome.verdict != Verdict::kAccepted && !report.failure)
        report.failure = {cases_[index], std::move(outcome)};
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
      Outcome outcome = judge_case(cases_[index], options_);
      if (outcome.verdict != Verdict::kAccepted) failed = true;
      // Only the start is ever shown, and a class's worth of floods should not fill the memory.
      outcome.output = outcome.output.substr(0, cases_[index].answer.size() + kShownBytes);
      const std::lock_guard lock(mutex_);
      outcomes_[index] = std::move(outcome);
      if (options_.on_progress) options_.on_progress(++done_, cases_.size());
    });
  }

  static constexpr std::size_t kShownBytes = 1 << 14;

  const std::vector<Case>& cases_;
  const CheckOptions& options_;
  search::ThreadPool pool_;
  std::mutex mutex_;
  std::vector<std::optional<Outcome>> outcomes_;
  std::size_t done_ = 0;
};

void shrink_failure(const Assignment& assignment, Failure& failure, const CheckOptions& options) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  // Each input that still times out costs the whole limit.
  std::size_t failures_left = failure.outcome.verdict == Verdict::kTimeLimit ? 5 : SIZE_MAX;
  std::set<std::string> tried;
  const auto still_fails = [&](const std::string& input) {
    if (failures_left == 0 || std::chrono::steady_clock::now() > deadline || !tried.insert(input).second) return false;
    Case smaller{failure.shrunk.name, input, answer(assignment, Source::from_text(input))};
    Outcome outcome = judge_case(smaller, options);
    if (outcome.verdict != failure.outcome.verdict) return false;
    --failures_left;
    failure = {std::move(smaller), std::move(outcome), true};
    return true;
  };
  shrink(assignment, std::string(failure.shrunk.input), still_fails);
}

/// A teacher's case may follow other rules. Then only the teacher knows the answers to smaller inputs.
bool library_agrees(const Assignment& assignment, const Case& one) {
  try {
    return tidied(answer(assignment, Source::from_text(one.input))) == tidied(one.answer);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

Report check(const Assignment& assignment, const std::vector<Case>& cases, const CheckOptions& options) {
  if (options.command.empty()) throw InputError("there is no command to check", {}, {}, {Fault::kNoCommand});
  Report report = Session(cases, options).run();
  if (report.failure && options.shrink && library_agrees(assignment, report.failure->shrunk)) {
    shrink_failure(assignment, *report.failure, options);
  }
  return report;
}

}  // namespace settle::judge
