#include "base/format.hpp"
#include "base/quote.hpp"
#include "commands/judge/judge_flags.hpp"
#include "support/answers.hpp"

namespace settle::cli {
namespace {

Status run_assignment(const Arguments& arguments, Console& console) {
  const judge::Assignment asked = assignment_of(arguments, console);
  const std::string folder = arguments.get("DIR");
  const judge::AssignmentOptions options{arguments.has("--fresh"), seed_of(arguments), arguments.has(kFlat.name)};
  const judge::CaseFolder written = judge::write_assignment(asked, folder, options);
  if (wants_json(arguments))
    console.write_line(Json().text("folder", folder).number("total", written.cases.size()).to_string());
  console.note(
      formatted("wrote a handout and a package of {} to {}", counted(written.cases.size(), "case"), quote(folder)));
  if (options.fresh && !arguments.has(kSeed.name))
    console.note("these are the blocks of seed 1; give another --seed each year");
  if (!options.fresh && !judge::untested_pieces(asked).empty()) {
    console.note(
        "the handout gives the stand-ins as real blocks, so this is not the original assignment; --piece sets their "
        "shapes");
  }
  return Status::kAnswer;
}

}  // namespace

Command assignment() {
  return {"",
          "assignment",
          "Write a handout, a model solution and a problem package",
          "settle assignment skku-tris homework --fresh --seed 2027",
          {kProblem,
           {"DIR", "", "A new or empty folder", Flag::Use::kRequired},
           {"--fresh", "", "Redraw every block"},
           kSeed,
           {kFlat.name, "", "Also write the cases into test/, as oj reads them"},
           kPieces,
           kPiece,
           kWellSize},
          run_assignment};
}

}  // namespace settle::cli
