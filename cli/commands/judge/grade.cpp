// settle grade: marks and feedback for a whole class.
#include "base/format.hpp"
#include "base/quote.hpp"
#include "commands/judge/judge_flags.hpp"
#include "output/json_line.hpp"

namespace settle::cli {
namespace {

constexpr Option kSubmissions{.name = "SUBMISSIONS",
                              .kind = Option::Kind::kText,
                              .help = "A folder with a file or a folder for each student",
                              .is_required = true};

constexpr Option kMarksFolder{.name = "out",
                              .kind = Option::Kind::kText,
                              .placeholder = "DIR",
                              .help = "Where grades.csv and feedback/ go",
                              .is_required = true};

void print_grade(const judge::StudentGrade& grade, std::size_t total_cases,
                 const Arguments& arguments, Console& console) {
  const std::string_view verdict = judge::abbreviation(grade.verdict);
  if (!arguments.has(kJson)) {
    console.write_line(formatted("{:>5g}  {:<4}{}", grade.score, verdict, escape(grade.student)));
    return;
  }
  JsonLine(console)
      .text("student", grade.student)
      .real("score", grade.score)
      .text("verdict", verdict)
      .number("passed", grade.passed)
      .number("total", total_cases)
      .end();
}

std::string what_was_written(const std::vector<judge::StudentGrade>& grades,
                             const std::string& folder) {
  std::size_t kept = 0;
  for (const judge::StudentGrade& grade : grades) {
    if (grade.kept) ++kept;
  }
  std::string note = formatted("wrote grades.csv and feedback for {} to {}",
                               counted(grades.size(), "submission"), quote(folder));
  if (kept != 0) note += formatted("; {} had been graded already", kept);
  return note;
}

Status run_grade(const Arguments& arguments, Console& console) {
  const judge::CaseFolder cases = cases_of(arguments, console, /*for_marks=*/true);
  const judge::CheckOptions options = check_options_of(arguments, console, "submissions");
  judge::ClassOptions class_options;
  read_options(judge::class_options(), given_in(arguments, console), class_options);
  const std::string folder = arguments.get(kMarksFolder);
  const std::vector<judge::StudentGrade> grades =
      judge::grade_class(cases, arguments.get(kSubmissions), folder, options, class_options);

  for (const judge::StudentGrade& grade : grades) {
    print_grade(grade, cases.cases.size(), arguments, console);
  }
  console.note(what_was_written(grades, folder));
  const std::vector<std::string> untested = untested_of(cases.assignment, arguments);
  if (!untested.empty()) console.note(untested_remark(untested));
  return Status::kAnswer;
}

std::vector<Option> grade_flags() {
  return flag_list({kProblem, kSubmissions, kMarksFolder, judge::class_options(), running_flags()});
}

}  // namespace

Command grade() {
  return {.name = "grade",
          .summary = "Mark a folder of submissions",
          .example = "settle grade skku-tris submissions --cases homework --out marks",
          .own_flags = grade_flags,
          .run = run_grade};
}

}  // namespace settle::cli
