
#include <algorithm>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "commands/judge/failure_report.hpp"
#include "commands/judge/judge_flags.hpp"
#include "os/files.hpp"
#include "os/signals.hpp"
#include "support/answers.hpp"

namespace settle::cli {
namespace {

judge::CheckOptions options_of(const Arguments& arguments, Console& console) {
  judge::CheckOptions options{arguments.all("COMMAND")};
  if (options.command.empty()) throw InputError("there is no command to check", {}, {}, {Fault::kNoCommand});
  options.time_limit_seconds = seconds(arguments, "--time-limit", options.time_limit_seconds);
  options.memory_limit = bytes(arguments, "--memory-limit", options.memory_limit);
  options.exact_output = arguments.has("--exact-output");
  options.keep_going = arguments.has("--keep-going");
  options.shrink = !arguments.has("--no-shrink");
  options.threads = threads_of(arguments);
  options.on_progress = [&console](std::size_t done, std::size_t total) {
    console.progress(formatted("{} of {} cases", done, total));
  };
  options.cancel = &os::interrupt_flag();
  return options;
}

std::string name_of(judge::Verdict verdict) { return std::string(judge::abbreviation(verdict)); }

Json json_of(const judge::Failure& failure) {
  return Json()
      .text("case", failure.shrunk.name)
      .text("input", failure.shrunk.input)
      .text("expected", failure.shrunk.answer)
      .text("actual", failure.outcome.output)
      .text("detail", failure.outcome.detail)
      .text("stderr", failure.outcome.errors)
      .truth("shrunk", failure.was_shrunk);
}

struct Summary {
  judge::Report report;
  std::size_t total = 0;

  std::string verdict() const {
    return name_of(report.failure ? report.failure->outcome.verdict : judge::Verdict::kAccepted);
  }
  std::size_t passed() const {
    const auto is_accepted = [](const judge::CaseVerdict& one) { return one.verdict == judge::Verdict::kAccepted; };
    return static_cast<std::size_t>(std::count_if(report.verdicts.begin(), report.verdicts.end(), is_accepted));
  }
};

Json json_of(const Summary& summary, const std::vector<std::string>& untested) {
  const judge::Report& report = summary.report;
  std::vector<Json> verdicts;
  for (const judge::CaseVerdict& one : report.verdicts)
    verdicts.push_back(Json().text("name", one.name).text("verdict", name_of(one.verdict)));
  Json json;
  json.text("verdict", summary.verdict()).number("passed", summary.passed()).number("total", summary.total);
  json.texts("untested", untested);
  json.object("failure", report.failure ? std::optional(json_of(*report.failure)) : std::nullopt);
  return json.objects("cases", verdicts);
}

std::string last_line(const Summary& summary, const std::string& remark) {
  return formatted("{}: {}/{} cases passed{}{}", summary.verdict(), summary.passed(), summary.total,
                   summary.report.verdicts.size() < summary.total ? " before the first failure" : "",
                   remark.empty() ? "" : "; " + remark);
}

Status run_check(const Arguments& arguments, Console& console) {
  check_one_of(arguments, kSeed.name, "--cases");
  const judge::Assignment assignment = assignment_of(arguments, console);
  const judge::CheckOptions options = options_of(arguments, console);
  const bool generated = !arguments.has("--cases");
  const std::vector<judge::Case> all = generated ? judge::make_cases(assignment, seed_of(arguments))
                                                 : judge::read_cases(assignment, arguments.get("--cases"));
  const Summary summary{judge::check(assignment, all, options), all.size()};
  const judge::Report& report = summary.report;
  if (wants_json(arguments)) {
    console.write_line(
        json_of(summary, generated ? judge::untested_pieces(assignment) : std::vector<std::string>{}).to_string());
  } else {
    if (options.keep_going) {
      for (const judge::CaseVerdict& one : report.verdicts)
        console.write_line(formatted("{:<4}{}", name_of(one.verdict), escape(one.name)));
      console.write_line("");
    }
    if (report.failure) console.write(describe_failure(assignment, *report.failure, Console::style()));
    console.write_line(last_line(summary, generated ? untested_remark(assignment) : ""));
  }
  if (report.failure && arguments.has("--save")) save(arguments, "--save", report.failure->shrunk.input, console);
  return report.failure ? Status::kNo : Status::kAnswer;
}

}  // namespace

Command check() {
  return {"",
          "check",
          "Find a small input that breaks a solution",
          "settle check skku-tris -- ./a.out",
          {kProblem,
           {"COMMAND", "", "After --: the program and its arguments, run without a shell or a sandbox",
            Flag::Use::kRepeated},
           kSeed,
           {"--cases", "DIR", "Run this folder's .in files against their .ans or .out instead"},
           {"--keep-going", "", "Run every case and print each verdict"},
           {"--no-shrink", "", "Show the failing case as it is"},
           {"--exact-output", "", "Let line ends and trailing white space fail a program"},
           {"--time-limit", "SECONDS", "For each case (default: 2)"},
           {"--memory-limit", "SIZE", "Resident memory for each case (default: 256M)"},
           {"--save", "FILE", "Write the failing input here"},
           kPieces,
           kPiece,
           kWellSize},
          run_check};
}

}  // namespace settle::cli
