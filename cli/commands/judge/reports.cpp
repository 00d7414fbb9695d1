#include "commands/judge/reports.hpp"

#include "base/format.hpp"
#include "base/quote.hpp"
#include "commands/judge/judge_flags.hpp"
#include "output/json_line.hpp"

namespace settle::cli {
namespace {

std::string_view overall_verdict(const judge::Report& report) {
  if (!report.failure) return judge::abbreviation(judge::Verdict::kAccepted);
  return judge::abbreviation(report.failure->outcome.verdict);
}

std::size_t cases_passed(const judge::Report& report) {
  std::size_t passed = 0;
  for (const judge::CaseVerdict& one : report.verdicts) {
    if (one.verdict == judge::Verdict::kAccepted) ++passed;
  }
  return passed;
}

void add_failure(JsonLine& line, const judge::Failure& failure) {
  line.begin_object("failure")
      .text("case", failure.shrunk.name)
      .text("input", failure.shrunk.input)
      .text("expected", failure.shrunk.answer)
      .text("actual", failure.outcome.output)
      .text("detail", failure.outcome.detail)
      .text("stderr", failure.outcome.errors)
      .truth("shrunk", failure.was_shrunk)
      .texts("hints", failure.hints)
      .end_object();
}

void add_part(JsonLine& line, const judge::Part& part) {
  const double earned =
      part.points * static_cast<double>(part.passed) / static_cast<double>(part.total);
  line.begin_object()
      .text("name", part.name)
      .real("score", earned)
      .real("max_score", part.points)
      .text("status", part.passed == part.total ? "passed" : "failed")
      .text("output", formatted("{} of {} cases passed", part.passed, part.total))
      .end_object();
}

}  // namespace

void print_verdicts(const CheckResult& result, Console& console) {
  for (const judge::CaseVerdict& one : result.report.verdicts) {
    console.write_line(formatted("{:<4}{}", judge::abbreviation(one.verdict), escape(one.name)));
  }
  console.write_line("");
}

void print_report(const CheckResult& result, Console& console) {
  const judge::Report& report = result.report;
  if (report.failure) {
    console.write(judge::describe(result.cases.assignment, *report.failure, Console::style()));
  }
  const std::size_t total = result.cases.cases.size();
  std::string summary =
      formatted("{}: {}/{} cases passed", overall_verdict(report), cases_passed(report), total);
  const bool has_stopped_early = !report.verdicts.empty() && report.verdicts.size() < total;
  if (has_stopped_early) summary += " before the first failure";
  if (!result.untested.empty()) summary += "; " + untested_remark(result.untested);
  console.write_line(summary);
}

void print_json_report(const CheckResult& result, Console& console) {
  const judge::Report& report = result.report;
  JsonLine line(console);
  line.text("verdict", overall_verdict(report))
      .number("passed", cases_passed(report))
      .number("total", result.cases.cases.size())
      .texts("untested", result.untested);
  if (report.failure) {
    add_failure(line, *report.failure);
  } else {
    line.null("failure");
  }
  line.begin_list("cases");
  for (const judge::CaseVerdict& one : report.verdicts) {
    line.begin_object()
        .text("name", one.name)
        .text("verdict", judge::abbreviation(one.verdict))
        .end_object();
  }
  line.end_list().end();
}

std::string gradescope_results(const judge::Assignment& assignment, const judge::Grade& grade) {
  std::string results;
  JsonLine line([&](std::string_view text) { results += text; });
  line.real("score", grade.score).text("output", judge::feedback(assignment, grade));
  // The default format is HTML, in which a program's output could be markup.
  for (const char* key : {"output_format", "test_output_format", "test_name_format"}) {
    line.text(key, "text");
  }
  line.begin_list("tests");
  for (const judge::Part& part : grade.parts) add_part(line, part);
  line.end_list().end();
  return results;
}

}  // namespace settle::cli
