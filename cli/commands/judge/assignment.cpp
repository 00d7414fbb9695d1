// settle assignment: all that a teacher needs to set a problem.
#include "base/format.hpp"
#include "base/quote.hpp"
#include "commands/judge/judge_flags.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "output/json_line.hpp"
#include "support/inputs.hpp"

namespace settle::cli {
namespace {

constexpr Option kSecret{.name = "secret",
                         .kind = Option::Kind::kInput,
                         .placeholder = "KEY",
                         .help =
                             "Draw the secret cases from this key, or @FILE (default: a random "
                             "one, kept in secret.txt)"};

std::string secret_of(const Arguments& arguments, Console& console) {
  const std::string value = arguments.get(kSecret);
  if (!value.starts_with('@') && os::exists(value) && !os::is_folder(value)) {
    throw InputError("--secret could be the key itself, or this file",
                     "write @ before the name to read the key from it", {value});
  }
  // The line end of a file is no part of the key.
  std::string key = read_all(open_value(arguments, kSecret, console));
  key.erase(key.find_last_not_of("\r\n") + 1);
  return key;
}

Status run_assignment(const Arguments& arguments, Console& console) {
  const judge::Assignment asked = assignment_of(arguments, console);
  const std::string folder = arguments.get(kNewFolder);
  judge::AssignmentOptions options;
  read_options(judge::assignment_options(), given_in(arguments, console), options);
  if (arguments.has(kSecret)) options.secret = secret_of(arguments, console);
  const judge::CaseFolder written = judge::write_assignment(asked, folder, options);

  if (arguments.has(kJson)) {
    JsonLine(console).text("folder", folder).number("total", written.cases.size()).end();
  }
  console.note(formatted("wrote a handout and a package to {}; give students only handout.html",
                         quote(folder)));
  if (!options.fresh && !judge::untested_pieces(asked).empty()) {
    console.note(
        "the handout gives the stand-ins as real blocks, so this is not the original assignment; "
        "--piece sets their shapes");
  }
  return Status::kAnswer;
}

std::vector<Option> assignment_flags() {
  return flag_list({kProblem, kNewFolder, judge::assignment_options(), kSecret, drop::kPiecesOption,
                    drop::kPieceOption, drop::kWellSizeOption});
}

}  // namespace

Command assignment() {
  return {.name = "assignment",
          .summary = "Write a handout, a model solution and a problem package",
          .example = "settle assignment skku-tris homework --fresh",
          .own_flags = assignment_flags,
          .run = run_assignment};
}

}  // namespace settle::cli
