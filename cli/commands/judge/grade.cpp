#include "base/format.hpp"
#include "base/quote.hpp"
#include "commands/judge/judge_flags.hpp"
#include "support/answers.hpp"

namespace settle::cli {
namespace {

Status run_grade(const Arguments& arguments, Console& console) {
  const judge::CaseFolder cases = cases_of(arguments, console, /*for_marks=*/true);
  const std::string out = arguments.get("--out");
  const std::vector<judge::StudentGrade> grades = judge::grade_class(
      cases, arguments.get("SUBMISSIONS"), out, check_options_of(arguments, console, "submissions"),
      {.regrade = arguments.has("--regrade")});
  std::size_t kept = 0;
  for (const judge::StudentGrade& one : grades) {
    const std::string verdict(judge::abbreviation(one.verdict));
    console.write_line(wants_json(arguments)
                           ? Json()
                                 .text("student", one.student)
                                 .real("score", one.score)
                                 .text("verdict", verdict)
                                 .number("passed", one.passed)
                                 .number("total", cases.cases.size())
                                 .to_string()
                           : formatted("{:>5g}  {:<4}{}", one.score, verdict, escape(one.student)));
    kept += one.kept ? 1 : 0;
  }
  console.note(formatted("wrote grades.csv and feedback for {} to {}{}",
                         counted(grades.size(), "submission"), quote(out),
                         kept == 0 ? "" : formatted("; {} had been graded already", kept)));
  if (const std::string remark = untested_remark(cases.assignment);
      !remark.empty() && !arguments.has(kCases.name)) {
    console.note(remark);
  }
  return Status::kAnswer;
}

}  // namespace

Command grade() {
  return {"",
          "grade",
          "Mark a folder of submissions",
          "settle grade skku-tris submissions --cases homework --out marks",
          with_running_flags(
              {kProblem,
               {"SUBMISSIONS", "", "A folder with a file or a folder for each student",
                Flag::Use::kRequired},
               {"--out", "DIR", "Where grades.csv and feedback/ go", Flag::Use::kRequired},
               {"--regrade", "", "Grade everyone afresh, also on other cases than before"}}),
          run_grade};
}

}  // namespace settle::cli
