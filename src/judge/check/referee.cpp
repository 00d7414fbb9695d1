#include "judge/check/referee.hpp"

#include <chrono>
#include <set>

#include "base/format.hpp"
#include "judge/check/shrink.hpp"
#include "judge/check/slips.hpp"
#include "judge/problems/problem.hpp"
#include "judge/programs/proof.hpp"

namespace settle::judge {
namespace {

/// A run that keeps its limits and exits with 0 is accepted, whatever it printed.
Outcome outcome_of(os::ProcessResult run, const CheckOptions& options) {
  Outcome outcome{Verdict::kAccepted, std::move(run.detail), std::move(run.output),
                  std::move(run.errors)};
  if (run.ending == os::Ending::kFailure) outcome.verdict = Verdict::kRuntimeError;
  if (run.ending == os::Ending::kOverTime) {
    outcome.verdict = Verdict::kTimeLimit;
    outcome.detail = formatted("used over {:g} s of processor time", options.time_limit_seconds);
  } else if (run.ending == os::Ending::kOverWallTime) {
    outcome.verdict = Verdict::kTimeLimit;
    outcome.detail =
        formatted("still running after {:g} s", os::wall_seconds_for(options.time_limit_seconds));
  } else if (run.ending == os::Ending::kOverMemory) {
    outcome.verdict = Verdict::kMemoryLimit;
    outcome.detail =
        formatted("used over {:g} MB", static_cast<double>(options.memory_limit) / (1 << 20));
  } else if (run.ending == os::Ending::kOverOutput) {
    outcome.verdict = Verdict::kWrongAnswer;
    outcome.detail = "printed far more than the answer, and was stopped";
  }
  return outcome;
}

}  // namespace

Referee::Referee(const Assignment& assignment, const std::optional<Submission>& submission,
                 Toolchains& toolchains, const CheckOptions& options)
    : assignment_(assignment),
      options_(options),
      toolchains_(toolchains),
      language_(submission ? submission->language : std::nullopt),
      program_(assignment.problem, submission, toolchains, options) {}

void Referee::rule_out_machine(const Report& report) const {
  const auto passed = [](const CaseVerdict& one) { return one.verdict == Verdict::kAccepted; };
  if (!language_ || std::any_of(report.verdicts.begin(), report.verdicts.end(), passed)) return;
  prove_toolchain(*language_, toolchains_, options_);
}

std::optional<Report> Referee::compile_failure() const {
  if (!program_.compile_error()) return std::nullopt;
  return Report{{}, Failure{{}, *program_.compile_error()}};
}

Outcome Referee::judge(const Case& one, bool* over_wall_time) const {
  constexpr std::size_t kSpareOutput = 1 << 20;
  constexpr std::size_t kShownBytes = 1 << 14;
  os::ProcessResult run = program_.run(one.input, 2 * one.answer.size() + kSpareOutput);
  if (over_wall_time != nullptr) *over_wall_time = run.ending == os::Ending::kOverWallTime;
  Outcome outcome = outcome_of(std::move(run), options_);
  if (outcome.verdict == Verdict::kAccepted && outcome.output != one.answer) {
    const bool nearly =
        is_alike(outcome.output, one.answer, options_.comparison == Comparison::kTokens);
    if (!nearly || options_.comparison == Comparison::kExact) {
      outcome.verdict = Verdict::kWrongAnswer;
    }
    if (nearly && options_.comparison == Comparison::kExact) {
      outcome.detail = "only line ends or trailing white space differ";
    }
  }
  // Only the start is ever shown, and a class's worth of floods should not fill the memory.
  outcome.output = outcome.output.substr(0, 2 * one.answer.size() + kShownBytes);
  return outcome;
}

void Referee::shrink_failure(Failure& failure, std::size_t timeouts) const {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  std::set<std::string> tried;
  const auto still_fails = [&](const std::string& input) {
    if (timeouts == 0 || std::chrono::steady_clock::now() > deadline ||
        !tried.insert(input).second) {
      return false;
    }
    Case smaller{failure.shrunk.name, input, answer(assignment_, Source::from_text(input))};
    Outcome outcome = judge(smaller);
    if (outcome.verdict == Verdict::kTimeLimit) --timeouts;
    if (outcome.verdict != failure.outcome.verdict) return false;
    failure = {std::move(smaller), std::move(outcome), true};
    return true;
  };
  shrink(assignment_, std::string(failure.shrunk.input), still_fails);
}

void Referee::investigate(Failure& failure, std::size_t timeouts) const {
  if (options_.shrink && library_agrees(assignment_, failure.shrunk)) {
    shrink_failure(failure, timeouts);
  }
  if (std::string slip = slip_behind(failure.outcome, failure.shrunk.answer); !slip.empty()) {
    failure.hints.push_back(std::move(slip));
  }
  const Verdict verdict = failure.outcome.verdict;
  const bool is_cut_off = verdict == Verdict::kTimeLimit || verdict == Verdict::kMemoryLimit ||
                          (verdict == Verdict::kWrongAnswer && !failure.outcome.detail.empty());
  constexpr int kRepeats = 4;
  for (int repeat = 0; repeat < kRepeats && !is_cut_off; ++repeat) {
    const Outcome again = judge(failure.shrunk);
    if (again.verdict == verdict && again.output == failure.outcome.output) continue;
    failure.hints.emplace_back(
        "the result changes from run to run: look for a variable without a first value, or an "
        "index out of range");
    break;
  }
}

}  // namespace settle::judge
