#include "base/quote.hpp"
#include "commands/judge/judge_flags.hpp"
#include "support/answers.hpp"

namespace settle::cli {
namespace {

Status run_cases(const Arguments& arguments, Console& console) {
  const judge::Assignment assignment = assignment_of(arguments, console);
  const std::string folder = arguments.get("DIR");
  const std::vector<judge::Case> made = judge::make_cases(assignment, seed_of(arguments));
  judge::write_cases(
      {assignment, made}, folder,
      arguments.has(kFlat.name) ? judge::CaseLayout::kFlat : judge::CaseLayout::kPackage);
  if (wants_json(arguments)) {
    console.write_line(Json()
                           .text("folder", folder)
                           .number("total", made.size())
                           .texts("untested", judge::untested_pieces(assignment))
                           .to_string());
  }
  console.note("wrote " + counted(made.size(), "case") + " to " + quote(folder));
  if (const std::string remark = untested_remark(assignment); !remark.empty()) console.note(remark);
  return Status::kAnswer;
}

}  // namespace

Command cases() {
  return {"",
          "cases",
          "Write aimed test cases with their answers",
          "settle cases skku-tris data",
          {kProblem,
           {"DIR", "", "A new or empty folder", Flag::Use::kRequired},
           kSeed,
           kFlat,
           kPieces,
           kPiece,
           kStandIns,
           kWellSize},
          run_cases};
}

}  // namespace settle::cli
