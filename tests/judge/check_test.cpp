// `check` on small shell scripts: the verdicts, their order, and what becomes of a failure.
#include <gmock/gmock.h>

#include <atomic>

#include "judge/check/verdict.hpp"
#include "support/samples.hpp"
#include "support/shell.hpp"

namespace settle::judge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using enum Problem;

/// A limit that no test reaches, however loaded the machine is.
constexpr double kAmpleSeconds = 60;

/// Runs a script on one case, whose answer is 1.
Report run_script(const std::string& script,
                  CheckOptions options = {.time_limit_seconds = kAmpleSeconds},
                  const std::string& input = "1\n#\n") {
  options.solution = Command{"bash", "-c", script};
  options.shrink = false;
  return check({kGravityPuzzle}, {{.name = "only", .input = input, .answer = "1\n"}}, options);
}

std::string verdict_of(const Outcome& outcome) {
  return std::string(abbreviation(outcome.verdict)) + ' ' + outcome.detail;
}

std::string verdict_of(const Report& report) {
  return report.failure ? verdict_of(report.failure->outcome) : "AC";
}

TEST(Verdicts, GoByHowARunEndedBeforeWhatItPrinted) {
  const auto verdict_for = [](os::Ending ending) {
    const os::ProcessResult run{.ending = ending, .detail = "exit status 3", .output = "1\n"};
    return verdict_of(outcome_of(run, "1\n", {.time_limit_seconds = 1.5}));
  };
  using enum os::Ending;
  EXPECT_EQ(verdict_for(kSuccess), "AC ");
  EXPECT_EQ(verdict_for(kFailure), "RE exit status 3");
  EXPECT_EQ(verdict_for(kOverTime), "TLE used over 1.5 s of processor time");
  EXPECT_EQ(verdict_for(kOverWallTime), "TLE still running after 4 s");
  EXPECT_EQ(verdict_for(kOverMemory), "MLE used over 256 MB");
  EXPECT_EQ(verdict_for(kOverOutput), "WA printed far more than the answer, and was stopped");
}

TEST(Check, ComparesAsTheOptionsSay) {
  const CheckOptions exact{.time_limit_seconds = kAmpleSeconds, .comparison = Comparison::kExact};
  EXPECT_EQ(verdict_of(run_script("printf '1 \\r\\n\\n'")), "AC");
  EXPECT_EQ(verdict_of(run_script("echo ' 1'")), "WA ");
  EXPECT_THAT(verdict_of(run_script("printf 1", exact)), HasSubstr("WA only line ends"));
}

TEST(Check, SeesAFailureEvenAfterTheRightOutput) {
  EXPECT_EQ(verdict_of(run_script("echo 1; exit 3")), "RE exit status 3");
  EXPECT_THAT(verdict_of(run_script("echo 1; kill -SEGV $$")), HasSubstr("RE killed by SIGSEGV"));
}

TEST(Check, KeepsTheLimitsOnTimeAndMemory) {
  EXPECT_THAT(verdict_of(run_script("while :; do :; done", {.time_limit_seconds = 0.05})),
              HasSubstr("TLE used over 0.05 s"));

  // `tail` holds the whole line while it waits for more.
  const CheckOptions small{.time_limit_seconds = kAmpleSeconds, .memory_limit = 16 << 20};
  EXPECT_THAT(verdict_of(run_script("(head -c 50M /dev/zero; sleep 600) | tail -n 1", small)),
              HasSubstr("MLE"));
}

TEST(Check, RefusesACommandThatCannotStart) {
  const auto error_for = [](const Command& command) {
    return error_of([&] { check({}, {Case{}}, {.solution = command}); });
  };
  EXPECT_THAT(error_for({"./no-such-program"}), HasSubstr("cannot start './no-such-program'"));
  EXPECT_THAT(error_for({}), HasSubstr("there is no command"));
}

TEST(Check, StopsWhenItIsCancelled) {
  const std::atomic<bool> cancel = true;
  EXPECT_THROW(run_script("sleep 600", {.time_limit_seconds = 600, .cancel = &cancel}),
               SearchStopped);
}

TEST(Check, OutlastsFloodsAndUnreadInput) {
  EXPECT_THAT(verdict_of(run_script("yes")), HasSubstr("WA printed far more"));
  EXPECT_THAT(verdict_of(run_script("head -c 2M /dev/zero >{output}")),
              HasSubstr("WA printed far more"));

  const std::string long_input(1 << 22, '#');
  EXPECT_EQ(verdict_of(run_script("echo 1", {.time_limit_seconds = kAmpleSeconds}, long_input)),
            "AC");

  const std::string errors = run_script("seq 100000 >&2; exit 1").failure.value().outcome.errors;
  EXPECT_THAT(errors, testing::EndsWith("100000\n"));
  EXPECT_LE(errors.size(), 2000);
}

TEST(Check, EndsWhatTheCommandLeftBehind) {
  const Shell shell;
  // The child inherits the lock, which is free only once the child is gone.
  const std::string script =
      "exec 9>'" + shell.path("lock") + "'; flock 9 || exit; sleep 600 & echo 1";
  EXPECT_EQ(verdict_of(run_script(script)), "AC");
  EXPECT_EQ(shell.run("test -e lock && flock -w 20 lock true").status, 0);
}

TEST(Check, RunsACaseAgainBeforeBlamingItForTheClock) {
  const Shell shell;
  // Only the first run can make the folder, and so only that one hangs.
  const std::string script = "mkdir '" + shell.path("seen") + "' && sleep 600; echo 1";
  EXPECT_EQ(verdict_of(run_script(script, {.time_limit_seconds = 0.25})), "AC");
}

TEST(Check, ReportsTheFirstFailureAtAnyThreadCount) {
  // Cases 4 and 6 fail. Case 4 sleeps, so that with several threads case 6 tends to fail first.
  std::vector<Case> cases(12, {.input = "0\n", .answer = "ok\n"});
  cases[4] = {.name = "slow", .input = "0.03\n", .answer = "no\n"};
  cases[6].answer = "no\n";

  for (const std::size_t threads : {1, 4}) {
    CheckOptions options{.solution = Command{"bash", "-c", "read -r s; sleep $s; echo ok"},
                         .time_limit_seconds = kAmpleSeconds,
                         .threads = threads};
    const Report first = check({}, cases, options);
    EXPECT_EQ(first.failure.value().shrunk.name, "slow");
    EXPECT_EQ(first.verdicts.size(), 5);

    std::size_t last_done = 0;
    options.keep_going = true;
    options.on_progress = [&](std::size_t done, std::size_t /*total*/) { last_done = done; };
    const Report all = check({}, cases, options);
    EXPECT_EQ(all.failure.value().shrunk.name, "slow");
    EXPECT_EQ(all.verdicts.at(6).verdict, Verdict::kWrongAnswer);
    EXPECT_EQ(last_done, cases.size());
  }
}

TEST(Check, ShrinksAFailureWhileItKeepsItsVerdict) {
  // This crashes on any T, and is merely wrong on the rest.
  const CheckOptions options{.solution = Command{"bash", "-c", "! grep -q T"},
                             .time_limit_seconds = kAmpleSeconds};
  const Case one{.name = "a", .input = "Q0\nI0,T4,Q8,I0\n", .answer = "2\n2\n"};

  const Failure failure = check({kStackHeight}, {one}, options).failure.value();
  EXPECT_TRUE(failure.was_shrunk);
  EXPECT_EQ(failure.shrunk.input, "T4\n");
  EXPECT_EQ(failure.shrunk.answer, "2\n");
  EXPECT_EQ(failure.outcome.verdict, Verdict::kRuntimeError);
}

TEST(Check, LeavesACaseWholeIfItFollowsOtherRules) {
  const CheckOptions options{.solution = Command{"true"}, .time_limit_seconds = kAmpleSeconds};
  const Case one{.name = "a", .input = "Q0,Q0\n", .answer = "9\n"};
  EXPECT_FALSE(check({kStackHeight}, {one}, options).failure.value().was_shrunk);
}

TEST(Check, AddsHintsToAFailure) {
  EXPECT_THAT(run_script("echo Count: 1").failure.value().hints, ElementsAre(HasSubstr("prompt")));

  const Shell shell;
  const std::string counts_runs =
      "echo 7 >>'" + shell.path("runs") + "'; cat '" + shell.path("runs") + "'";
  EXPECT_THAT(run_script(counts_runs).failure.value().hints, ElementsAre(HasSubstr("run to run")));
}

}  // namespace
}  // namespace settle::judge
