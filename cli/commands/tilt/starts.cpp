#include "commands/tilt/board_loop.hpp"
#include "support/answers.hpp"
#include "support/flags.hpp"

namespace settle::cli {
namespace {

Status run_tilt_starts(const Arguments& arguments, Console& console) {
  check_one_of(arguments, "--all", "--sample", true);
  tilt::SampleOptions options{number(arguments, "--sample", 0), seed_of(arguments)};

  const tilt::BoardVisitor print_start = [&,
                                          json = wants_json(arguments)](const tilt::Board& start) {
    console.write_line(json ? Json().texts("board", rows_of(start)).to_string()
                            : start.to_string('/'));
    return true;
  };
  BoardLoop loop(arguments, console);
  loop.for_each_board([&](const tilt::Board& target) {
    options.budget = loop.budget();
    loop.separate();
    if (arguments.has("--all")) {
      tilt::list_starts(target, print_start, options.budget);
    } else {
      tilt::sample_starts(target, print_start, options);
    }
  });
  return Status::kAnswer;
}

}  // namespace

Command tilt_starts() {
  return {"tilt",
          "starts",
          "List or sample the starts that can reach a board",
          "echo '#./##' | settle tilt starts --all",
          {kBoard,
           kEach,
           {"--all", "", "Print every start"},
           {"--sample", "N", "Print N starts, drawn uniformly with replacement"},
           kSeed,
           kLegend,
           kMaxMemory,
           kTimeout},
          run_tilt_starts};
}

}  // namespace settle::cli
