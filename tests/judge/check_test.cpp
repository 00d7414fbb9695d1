#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "judge/problems/game_problem.hpp"
#include "support/samples.hpp"
#include "support/shell.hpp"

namespace settle::judge {
namespace {

using testing::HasSubstr;
using enum Problem;

std::string names_of(const std::vector<Case>& cases) {
  std::string names;
  for (const Case& one : cases) names += one.name + '\n';
  return names;
}

TEST(Cases, HitEveryAimAndKeepTheBounds) {
  const std::vector<std::string> of_games{
      "clears-2-rows-at-once", "clear-uncovers-a-hole", "falls-into-an-uncovered-hole",
      "stack-reaches-the-top", "in-last-column",        "longest-game"};
  const drop::Setup with_upright{.pieces = {drop::parse_piece("6=#/#/#")}};
  const std::vector<std::pair<Assignment, std::vector<std::string>>> all{
      {{kSkkuTris}, {"block-7-over-uneven-ground", "sticks-out-until-a-clear"}},
      {{kSkkuTris, with_upright}, {"rows-that-are-apart", "clears-3-rows-at-once"}},
      {{kStackHeight}, {"several-games"}},
      {{kGravityPuzzle},
       {"no-press", "left-only", "down-only", "bottom-right-50x50", "one-row", "one-column",
        "empty", "full", "repeated", "goes-negative"}}};
  for (auto [assignment, aims] : all) {
    const std::vector<Case> cases = make_cases(assignment);
    EXPECT_THAT(cases[0].name, testing::StartsWith("sample/001-published-example"));
    if (assignment.problem != kGravityPuzzle) {
      aims.insert(aims.end(), of_games.begin(), of_games.end());
    }
    for (const std::string& aim : aims) EXPECT_THAT(names_of(cases), HasSubstr(aim));
    if (assignment.problem == kGravityPuzzle) continue;
    const GameProblem bounds(assignment);
    for (const Case& one : cases) {
      const Games games = bounds.games_in(one.input);
      EXPECT_TRUE(bounds.admits(games)) << one.name;
      for (const drop::Move& move : games[0]) {
        EXPECT_FALSE(bounds.rules.pieces[move.piece].stand_in);
      }
    }
  }
}

TEST(Cases, SuitAnyWell) {
  for (const Size size : {Size{1, 3}, Size{3, 3}, Size{8, 6}, Size{200, 64}}) {
    for (const Problem problem : {kSkkuTris, kStackHeight}) {
      const Assignment assignment{problem, {.pieces = {drop::parse_piece("A=#")}, .size = size}};
      const GameProblem bounds(assignment);
      std::set<std::string> inputs;
      for (const Case& one : make_cases(assignment)) {
        EXPECT_TRUE(bounds.admits(bounds.games_in(one.input))) << one.name;
        inputs.insert(one.input);
      }
      // The list is padded with repeats, so only different inputs show that the aims were met.
      EXPECT_GE(inputs.size(), size.rows == 1 ? 12 : 100) << size.rows;
    }
  }
  EXPECT_THROW(make_cases({kSkkuTris, {.size = Size{1, 1}}}), InputError);
}

TEST(Cases, GoToAFolderAndComeBack) {
  const Shell shell;
  const std::vector<Case> cases = make_cases({kGravityPuzzle});
  write_cases({{kGravityPuzzle}, cases}, shell.path("data/new/"));
  EXPECT_THAT(error_of([&] {
                write_cases({{kGravityPuzzle}, cases}, shell.path("data"));
              }),
              HasSubstr("already holds files"));
  shell.run(
      "cd data/new/sample && rm 001*.ans && echo 7 >\"$(basename 002*.in .in).out\" && rm "
      "002*.ans");
  EXPECT_THAT(error_of([&] { read_cases({kGravityPuzzle}, shell.path("data/new")); }),
              HasSubstr("has '7' where"));
  const std::vector<Case> read =
      read_cases({kGravityPuzzle}, shell.path("data/new"), {}, {.trusted = true}).cases;
  EXPECT_EQ(names_of(read), names_of(cases));
  EXPECT_EQ(read[0].answer + read[1].answer + read[2].answer, "12\n7\n4\n");
}

Report run_script(const std::string& script, CheckOptions options = {.time_limit_seconds = 60},
                  const std::string& input = "1\n#\n") {
  options.solution = Command{"bash", "-c", script};
  options.shrink = false;
  return check({kGravityPuzzle}, {{"only", input, "1\n"}}, options);
}

std::string verdict_of(const Report& report) {
  return report.failure ? std::string(abbreviation(report.failure->outcome.verdict)) + ' ' +
                              report.failure->outcome.detail
                        : "AC";
}

TEST(Check, GivesEachVerdict) {
  EXPECT_EQ(verdict_of(run_script("printf '1 \\r\\n\\n'")), "AC");
  EXPECT_THAT(verdict_of(run_script("printf 1",
                                    {.time_limit_seconds = 60, .comparison = Comparison::kExact})),
              HasSubstr("WA only line ends"));
  EXPECT_EQ(verdict_of(run_script("echo ' 1'")), "WA ");
  EXPECT_EQ(verdict_of(run_script("echo 1; exit 3")), "RE exit status 3");
  EXPECT_THAT(verdict_of(run_script("kill -SEGV $$")), HasSubstr("RE killed by SIGSEGV"));
  EXPECT_THAT(verdict_of(run_script("sleep 600", {.time_limit_seconds = 0.1})), HasSubstr("TLE"));
  EXPECT_THAT(verdict_of(run_script("head -c 200M /dev/zero | (cat; sleep 600) | tail -n 1",
                                    {.time_limit_seconds = 60, .memory_limit = 64 << 20})),
              HasSubstr("MLE"));
  EXPECT_THAT(error_of([] { check({}, {{}}, {Command{"./no-such-program"}}); }),
              HasSubstr("cannot start './no-such-program'"));
}

TEST(Check, OutlastsUnrulyCommands) {
  EXPECT_THAT(verdict_of(run_script("yes")), HasSubstr("WA printed far more"));
  EXPECT_EQ(verdict_of(run_script("echo 1", {.time_limit_seconds = 60}, std::string(1 << 22, '#'))),
            "AC");
  const std::string errors = run_script("seq 500000 >&2; exit 1").failure.value().outcome.errors;
  EXPECT_THAT(errors,
              testing::AllOf(testing::EndsWith("500000\n"), testing::SizeIs(testing::Le(2000))));
}

TEST(Check, EndsWhatTheCommandLeftBehind) {
  const Shell shell;
  // The child inherits the lock, which is free only once it is gone.
  EXPECT_EQ(verdict_of(run_script("exec 9>'" + shell.path("lock") +
                                  "'; flock 9 || exit; sleep 600 & echo 1")),
            "AC");
  EXPECT_EQ(shell.run("test -e lock && flock -w 20 lock true").status, 0);
}

TEST(Check, ConfirmsATimeLimitAlone) {
  const Shell shell;
  const std::string marker = "'" + shell.path("seen") + "'";
  EXPECT_EQ(verdict_of(run_script(
                "if [ -e " + marker + " ]; then echo 1; else touch " + marker + "; sleep 600; fi",
                {.time_limit_seconds = 2})),
            "AC");
}

TEST(Check, ReportsTheFirstFailureAtAnyThreadCount) {
  std::vector<Case> cases(12);
  for (int i = 0; i < 12; ++i) {
    cases[i] = {std::to_string(i), i == 4 ? "0.3\n" : "0\n", i == 4 || i == 6 ? "no\n" : "ok\n"};
  }
  for (const std::size_t threads : {1, 4}) {
    CheckOptions options{.solution = Command{"bash", "-c", "sleep $(cat); echo ok"},
                         .time_limit_seconds = 60,
                         .threads = threads};
    const Report first = check({}, cases, options);
    EXPECT_EQ(first.failure.value().shrunk.name, "4");
    EXPECT_EQ(first.verdicts.size(), 5);
    options.keep_going = true;
    EXPECT_EQ(check({}, cases, options).verdicts.at(6).verdict, Verdict::kWrongAnswer);
  }
}

}  // namespace
}  // namespace settle::judge
