// settle tilt starts: the starts that reach a board, all of them or a sample.
#include "commands/tilt/board_loop.hpp"
#include "support/answers.hpp"
#include "support/limits.hpp"

namespace settle::cli {
namespace {

constexpr Option kAllStarts{.name = "all", .help = "Print every start"};

Status run_tilt_starts(const Arguments& arguments, Console& console) {
  arguments.check_one_of(kAllStarts, tilt::kSampleOption);
  tilt::SampleOptions options{.seed = seed_of(arguments, console)};
  read_option(tilt::kSampleOption, given_in(arguments, console), options);

  const bool is_json = arguments.has(kJson);
  const tilt::BoardVisitor print_start = [&](const tilt::Board& start) {
    if (is_json) {
      JsonLine line(console);
      add_board(line, start);
      line.end();
    } else {
      console.write_line(start.to_string('/'));
    }
    return true;
  };

  BoardLoop loop(arguments, console);
  loop.for_each_board([&](const tilt::Board& target) {
    options.budget = loop.budget();
    loop.separate();
    if (arguments.has(kAllStarts)) {
      tilt::list_starts(target, print_start, options.budget);
    } else {
      tilt::sample_starts(target, print_start, options);
    }
  });
  return Status::kAnswer;
}

std::vector<Option> tilt_starts_flags() {
  return flag_list({kBoard, kEach, kAllStarts, tilt::kSampleOption, kSeedOption,
                    tilt::kLegendOption, limit_flags()});
}

}  // namespace

Command tilt_starts() {
  return {.game = "tilt",
          .name = "starts",
          .summary = "List or sample the starts that can reach a board",
          .example = "echo '#./##' | settle tilt starts --all",
          .own_flags = tilt_starts_flags,
          .run = run_tilt_starts};
}

}  // namespace settle::cli
