
#include <algorithm>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "commands/judge/judge_flags.hpp"
#include "os/files.hpp"
#include "support/answers.hpp"
#include "support/outputs.hpp"

namespace settle::cli {
namespace {

std::string name_of(judge::Verdict verdict) { return std::string(judge::abbreviation(verdict)); }

Json json_of(const judge::Failure& failure) {
  return Json()
      .text("case", failure.shrunk.name)
      .text("input", failure.shrunk.input)
      .text("expected", failure.shrunk.answer)
      .text("actual", failure.outcome.output)
      .text("detail", failure.outcome.detail)
      .text("stderr", failure.outcome.errors)
      .truth("shrunk", failure.was_shrunk)
      .texts("hints", failure.hints);
}

struct Summary {
  judge::Report report;
  std::size_t total = 0;

  std::string verdict() const {
    return name_of(report.failure ? report.failure->outcome.verdict : judge::Verdict::kAccepted);
  }
  std::size_t passed() const {
    const auto is_accepted = [](const judge::CaseVerdict& one) {
      return one.verdict == judge::Verdict::kAccepted;
    };
    return static_cast<std::size_t>(
        std::count_if(report.verdicts.begin(), report.verdicts.end(), is_accepted));
  }
};

Json json_of(const Summary& summary, const std::vector<std::string>& untested) {
  const judge::Report& report = summary.report;
  std::vector<Json> verdicts;
  for (const judge::CaseVerdict& one : report.verdicts) {
    verdicts.push_back(Json().text("name", one.name).text("verdict", name_of(one.verdict)));
  }
  Json json;
  json.text("verdict", summary.verdict())
      .number("passed", summary.passed())
      .number("total", summary.total);
  json.texts("untested", untested);
  json.object("failure", report.failure ? std::optional(json_of(*report.failure)) : std::nullopt);
  return json.objects("cases", verdicts);
}

std::string last_line(const Summary& summary, const std::string& remark) {
  return formatted(
      "{}: {}/{} cases passed{}{}", summary.verdict(), summary.passed(), summary.total,
      !summary.report.verdicts.empty() && summary.report.verdicts.size() < summary.total
          ? " before the first failure"
          : "",
      remark.empty() ? "" : "; " + remark);
}

/// The results file of Gradescope's autograders. Its default format is HTML, in which a program's
/// output could be markup.
Json gradescope_results(const judge::Assignment& assignment, const judge::Grade& grade) {
  std::vector<Json> tests;
  for (const judge::Part& part : grade.parts) {
    tests.push_back(
        Json()
            .text("name", part.name)
            .real("score",
                  part.points * static_cast<double>(part.passed) / static_cast<double>(part.total))
            .real("max_score", part.points)
            .text("status", part.passed == part.total ? "passed" : "failed")
            .text("output", formatted("{} of {} cases passed", part.passed, part.total)));
  }
  return Json()
      .real("score", grade.score)
      .text("output", judge::feedback(assignment, grade))
      .text("output_format", "text")
      .text("test_output_format", "text")
      .text("test_name_format", "text")
      .objects("tests", tests);
}

judge::Report report_of(const judge::CaseFolder& cases, const Arguments& arguments,
                        Console& console) {
  judge::CheckOptions options = check_options_of(arguments, console, "cases");
  if (!cases.root.empty()) options.hidden.push_back(cases.root);
  if (arguments.has("SOURCE")) {
    options.solution = judge::SourcePath{arguments.get("SOURCE")};
  } else {
    options.solution = arguments.all("COMMAND");
  }
  if (!arguments.has("--gradescope")) return judge::check(cases.assignment, cases.cases, options);
  const judge::Grade grade = judge::grade(cases.assignment, cases.cases, options);
  save(arguments, "--gradescope", gradescope_results(cases.assignment, grade).to_string() + '\n',
       console);
  console.mute(arguments.get("--gradescope") == "-");
  return grade.report;
}

void check_source(const Arguments& arguments) {
  check_one_of(arguments, "SOURCE", "COMMAND");
  if (!arguments.has("SOURCE") && !arguments.has("COMMAND")) {
    throw InputError("there is no command to check", {}, {}, {Fault::kNoCommand});
  }
  const std::string source = arguments.get("SOURCE");
  if (arguments.has("COMMAND") || judge::has_source(source)) return;
  // A student who has handed in something else still gets a result, which says so.
  if (arguments.has("--gradescope") && os::exists(source)) return;
  throw InputError("this is no C, C++, Java or Python source", {}, {source}, {Fault::kNoCommand});
}

/// No argument names the files inside the folders of the source and of the cases.
void check_outputs_against_folders(const judge::CaseFolder& cases, const Arguments& arguments) {
  std::vector<std::string> inputs = cases.files;
  for (const std::string& path : judge::source_paths(arguments.get("SOURCE"))) {
    inputs.push_back(path);
  }
  for (const char* flag : {"--save", "--gradescope"}) check_not_among(inputs, arguments, flag);
}

Status run_check(const Arguments& arguments, Console& console) {
  check_source(arguments);
  const bool gives_marks = arguments.has("--gradescope");
  const judge::CaseFolder cases = cases_of(arguments, console, gives_marks);
  check_outputs_against_folders(cases, arguments);
  const judge::Assignment& assignment = cases.assignment;
  const bool generated = !arguments.has(kCases.name);
  const Summary summary{report_of(cases, arguments, console), cases.cases.size()};
  const judge::Report& report = summary.report;

  if (wants_json(arguments)) {
    console.write_line(json_of(summary, generated ? judge::untested_pieces(assignment)
                                                  : std::vector<std::string>{})
                           .to_string());
  } else {
    if (arguments.has("--keep-going")) {
      for (const judge::CaseVerdict& one : report.verdicts) {
        console.write_line(formatted("{:<4}{}", name_of(one.verdict), escape(one.name)));
      }
      console.write_line("");
    }
    if (report.failure) {
      console.write(judge::describe(assignment, *report.failure, Console::style()));
    }
    console.write_line(last_line(summary, generated ? untested_remark(assignment) : ""));
  }
  if (report.failure && !report.verdicts.empty() && arguments.has("--save")) {
    save(arguments, "--save", report.failure->shrunk.input, console);
  }
  return report.failure ? Status::kNo : Status::kAnswer;
}

}  // namespace

Command check() {
  return {
      "",
      "check",
      "Find a small input that breaks a solution",
      "settle check skku-tris solution.c",
      with_running_flags(
          {kProblem,
           {"SOURCE", "", "A C, C++, Java or Python file, or a folder of them"},
           {"COMMAND", "",
            "Instead, after --: a program and its arguments, where {input} and {output} stand for "
            "files",
            Flag::Use::kRepeated},
           {"--keep-going", "", "Run every case and print each verdict"},
           {"--save", "FILE", "Write the failing input here", Flag::Use::kOutput},
           {"--gradescope", "FILE", "Score it as grade does, and write Gradescope's results file",
            Flag::Use::kOutput}}),
      run_check};
}

}  // namespace settle::cli
