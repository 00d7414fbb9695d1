#include "os/signals.hpp"
#include "support/answers.hpp"
#include "support/flags.hpp"
#include "support/outputs.hpp"

namespace settle::cli {
namespace {

void print_puzzle(const tilt::Puzzle& puzzle, const Arguments& arguments, Console& console) {
  if (!wants_json(arguments)) return print(puzzle.board, console);
  console.write_line(
      Json().texts("board", rows_of(puzzle.board)).number("presses", puzzle.presses).to_string());
}

void print_pack(const std::vector<tilt::Puzzle>& pack, const Arguments& arguments,
                Console& console) {
  const os::Uninterrupted answering;
  if (arguments.has("--sheet") && !pack.empty()) {
    save(arguments, "--sheet",
         draw_sheet(pack, arguments.get("--sink"), arguments.get("--play-url", "index.html")),
         console);
  }
  if (arguments.get("--sheet") == "-") return;
  for (const tilt::Puzzle& puzzle : pack) {
    arguments.has("--count") && !wants_json(arguments)
        ? console.write_line(puzzle.board.to_string('/'))
        : print_puzzle(puzzle, arguments, console);
  }
}

std::vector<tilt::Puzzle> make_puzzles(const tilt::GenerateOptions& puzzles,
                                       const Arguments& arguments) {
  tilt::PackOptions options{
      puzzles,
      static_cast<std::size_t>(number(arguments, "--count", 1, 1, tilt::kMaxPack)),
      {},
      arguments.has("--unique"),
      arguments.has("--no-idle")};
  if (arguments.has("--max-presses")) options.max_presses = number(arguments, "--max-presses", 0);
  const bool is_pack =
      arguments.has("--count") || options.max_presses || options.unique || options.no_idle;
  return is_pack ? tilt::generate_pack(options) : std::vector{tilt::generate(puzzles)};
}

Status run_tilt_generate(const Arguments& arguments, Console& console) {
  check_one_of(arguments, "--size", "--layout", true);
  check_one_of(arguments, "--walls", "--layout", true);
  check_one_of(arguments, "--hole", "--layout");
  tilt::GenerateOptions options;
  if (arguments.has("--layout")) {
    options.layout = board_of(arguments, console, "--layout");
  } else {
    tilt::RandomLayout layout;
    layout.size = parse_size(arguments.get("--size"));
    layout.walls = number(arguments, "--walls", 0);
    if (arguments.has("--hole")) {
      layout.hole = tilt::parse_position(arguments.get("--hole"), "--hole");
    }
    options.layout = layout;
  }
  options.boxes = tilt::parse_boxes(arguments.get("--boxes"));
  options.sink = arguments.get("--sink");
  options.min_presses = number(arguments, "--min-presses", 0);
  options.seed = seed_of(arguments);
  options.budget = budget_of(arguments, console, options.budget.timeout_seconds);
  if (!arguments.has(kTimeout.name)) os::end_program_after(options.budget.timeout_seconds);
  try {
    print_pack(make_puzzles(options, arguments), arguments, console);
  } catch (const SearchStopped& stopped) {
    if (const auto* best = stopped.best<tilt::Puzzle>()) print_pack({*best}, arguments, console);
    if (const auto* found = stopped.best<std::vector<tilt::Puzzle>>()) {
      print_pack(*found, arguments, console);
    }
    throw;
  }
  return Status::kAnswer;
}

}  // namespace

Command tilt_generate() {
  return {"tilt",
          "generate",
          "Make a puzzle, or a graded pack of them",
          "settle tilt generate --size 5x5 --walls 4 --boxes G=2,B=3 --sink G --min-presses 25",
          {{"--size", "ROWSxCOLS", "The size of a board with random walls and one hole"},
           {"--walls", "N", "How many walls it has"},
           {"--layout", "BOARD", "Instead, keep the walls and holes of the board in this file"},
           {"--boxes", "COUNTS", "The boxes of each colour, as in G=2,B=3", Flag::Use::kRequired},
           {"--sink", "COLOURS", "The colours to sink", Flag::Use::kRequired},
           {"--min-presses", "N", "The least length of the shortest solution (default: 1)"},
           {"--max-presses", "N", "The greatest"},
           {"--count", "N", "Make a pack of N puzzles, from the easiest up, one a line"},
           {"--unique", "", "Keep only puzzles with one shortest solution"},
           {"--no-idle", "", "Keep only those in which every wall and every other box matters"},
           {"--hole", "ROW,COL", "Where the hole is, from 0 (default: anywhere)"},
           {"--sheet", "FILE", "Write a printable page of cards", Flag::Use::kOutput},
           {"--play-url", "URL", "The web page that the cards link to (default: index.html)"},
           kSeed,
           kLegend,
           kMaxMemory,
           {kTimeout.name, kTimeout.value, "Stop after this long (default: 10)"}},
          run_tilt_generate};
}

}  // namespace settle::cli
