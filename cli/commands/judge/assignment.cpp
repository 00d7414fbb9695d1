#include "base/format.hpp"
#include "base/quote.hpp"
#include "commands/judge/judge_flags.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "support/answers.hpp"

namespace settle::cli {
namespace {

std::string secret_of(const Arguments& arguments, Console& console) {
  const std::string value = arguments.get("--secret");
  if (!value.starts_with('@') && os::exists(value) && !os::is_folder(value)) {
    throw InputError("--secret could be the key itself, or this file",
                     "write @ before the name to read the key from it", {value});
  }
  std::string key = read_all(open_value(arguments, "--secret", console));
  key.erase(key.find_last_not_of("\r\n") + 1);
  return key;
}

Status run_assignment(const Arguments& arguments, Console& console) {
  const judge::Assignment asked = assignment_of(arguments, console);
  const std::string folder = arguments.get("DIR");
  judge::AssignmentOptions options{.fresh = arguments.has("--fresh"),
                                   .flat = arguments.has(kFlat.name)};
  if (arguments.has(kSeed.name)) options.seed = seed_of(arguments);
  if (arguments.has("--secret")) options.secret = secret_of(arguments, console);
  const judge::CaseFolder written = judge::write_assignment(asked, folder, options);
  if (wants_json(arguments)) {
    console.write_line(
        Json().text("folder", folder).number("total", written.cases.size()).to_string());
  }
  console.note(formatted("wrote a handout and a package to {}; give students only handout.html",
                         quote(folder)));
  if (!options.fresh && !judge::untested_pieces(asked).empty()) {
    console.note(
        "the handout gives the stand-ins as real blocks, so this is not the original assignment; "
        "--piece sets their "
        "shapes");
  }
  return Status::kAnswer;
}

}  // namespace

Command assignment() {
  return {"",
          "assignment",
          "Write a handout, a model solution and a problem package",
          "settle assignment skku-tris homework --fresh",
          {kProblem,
           {"DIR", "", "A new or empty folder", Flag::Use::kRequired},
           {"--fresh", "", "Redraw every block"},
           {kSeed.name, kSeed.value, "Seed the fresh blocks (default: new ones each time)"},
           {"--secret", "KEY",
            "Draw the secret cases from this key, or @FILE (default: a random one, kept in "
            "secret.txt)"},
           {kFlat.name, "", "Also write the cases into test/, as oj reads them"},
           kPieces,
           kPiece,
           kWellSize},
          run_assignment};
}

}  // namespace settle::cli
