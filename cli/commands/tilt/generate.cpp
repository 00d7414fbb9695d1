#include "support/answers.hpp"
#include "support/flags.hpp"

namespace settle::cli {
namespace {

void print_puzzle(const tilt::Puzzle& puzzle, const Arguments& arguments, Console& console) {
  if (!wants_json(arguments)) return print(puzzle.board, console);
  console.write_line(Json().texts("board", rows_of(puzzle.board)).number("presses", puzzle.presses).to_string());
}

Status run_tilt_generate(const Arguments& arguments, Console& console) {
  check_one_of(arguments, "--size", "--layout", true);
  check_one_of(arguments, "--walls", "--layout", true);
  tilt::GenerateOptions options;
  if (arguments.has("--layout")) options.layout = board_of(arguments, console, "--layout");
  if (arguments.has("--size")) options.size = parse_size(arguments.get("--size"));
  options.walls = number(arguments, "--walls", 0);
  options.boxes = tilt::parse_boxes(arguments.get("--boxes"));
  options.sink = arguments.get("--sink");
  options.min_presses = number(arguments, "--min-presses", 0);
  options.seed = seed_of(arguments);
  options.budget = budget_of(arguments, console, options.budget.timeout_seconds);
  try {
    print_puzzle(tilt::generate(options), arguments, console);
  } catch (const SearchStopped& stopped) {
    if (const auto* best = stopped.best<tilt::Puzzle>()) print_puzzle(*best, arguments, console);
    throw;
  }
  return Status::kAnswer;
}

}  // namespace

Command tilt_generate() {
  return {"tilt",
          "generate",
          "Make a puzzle that takes at least so many presses",
          "settle tilt generate --size 5x5 --walls 4 --boxes G=2,B=3 --sink G --min-presses 25",
          {{"--size", "ROWSxCOLS", "The size of a board with random walls and one hole"},
           {"--walls", "N", "How many walls it has"},
           {"--layout", "BOARD", "Instead, keep the walls and holes of the board in this file"},
           {"--boxes", "COUNTS", "The boxes of each colour, as in G=2,B=3", Flag::Use::kRequired},
           {"--sink", "COLOURS", "The colours to sink", Flag::Use::kRequired},
           {"--min-presses", "N", "The least length of the shortest solution", Flag::Use::kRequired},
           kSeed,
           kLegend,
           kMaxMemory,
           {kTimeout.name, kTimeout.value, "Stop after this long (default: 10)"}},
          run_tilt_generate};
}

}  // namespace settle::cli
