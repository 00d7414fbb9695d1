#include "support/answers.hpp"
#include "support/flags.hpp"

namespace settle::cli {
namespace {

Status run_tilt_count(const Arguments& arguments, Console& console) {
  CountOptions options = count_options_of(arguments);
  const tilt::Board board = board_of(arguments, console);
  options.budget = budget_of(arguments, console);
  if (!arguments.has("--by-presses")) {
    print_count(tilt::count_starts(board, options), options, arguments, console);
    return Status::kAnswer;
  }
  bool reduced = false;
  for (const auto& [presses, count] : tilt::count_starts_by_presses(board, options)) {
    console.write_line(wants_json(arguments) ? add_count(Json().number("presses", presses), count, options).to_string()
                                             : std::to_string(presses) + ' ' + count.value.to_string());
    reduced = reduced || count.reduced;
  }
  if (reduced) note_reduction(options, console);
  return Status::kAnswer;
}

}  // namespace

Command tilt_count() {
  return {"tilt",
          "count",
          "Count the starts that can reach a board",
          "echo '.##/..#/...' | settle tilt count",
          {kBoard,
           kExact,
           kModulus,
           {"--by-presses", "", "Print a line PRESSES COUNT for each fewest number of presses"},
           kLegend,
           kMaxMemory,
           kTimeout},
          run_tilt_count};
}

}  // namespace settle::cli
