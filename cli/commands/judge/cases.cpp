// settle cases: a problem's test cases, as files.
#include "base/quote.hpp"
#include "commands/judge/judge_flags.hpp"
#include "output/json_line.hpp"

namespace settle::cli {
namespace {

constexpr Option kFlat{
    .name = "flat",
    .help = "Write the cases as NAME.in and NAME.out in one folder, as oj reads them"};

Status run_cases(const Arguments& arguments, Console& console) {
  const judge::CaseFolder made = cases_of(arguments, console, /*for_marks=*/false);
  const std::string folder = arguments.get(kNewFolder);
  const judge::CaseLayout layout =
      arguments.has(kFlat) ? judge::CaseLayout::kFlat : judge::CaseLayout::kPackage;
  judge::write_cases(made, folder, layout);

  const std::vector<std::string> untested = untested_of(made.assignment, arguments);
  if (arguments.has(kJson)) {
    JsonLine(console)
        .text("folder", folder)
        .number("total", made.cases.size())
        .texts("untested", untested)
        .end();
  }
  console.note("wrote " + counted(made.cases.size(), "case") + " to " + quote(folder));
  if (!untested.empty()) console.note(untested_remark(untested));
  return Status::kAnswer;
}

std::vector<Option> cases_flags() {
  return flag_list({kProblem, kNewFolder, kSeedOption, kFlat, drop::setup_options()});
}

}  // namespace

Command cases() {
  return {.name = "cases",
          .summary = "Write aimed test cases with their answers",
          .example = "settle cases skku-tris data",
          .own_flags = cases_flags,
          .run = run_cases};
}

}  // namespace settle::cli
