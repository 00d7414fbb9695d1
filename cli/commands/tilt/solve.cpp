#include <utility>

#include "support/answers.hpp"
#include "support/flags.hpp"
#include "support/frame_recorder.hpp"

namespace settle::cli {
namespace {

Status run_tilt_solve(const Arguments& arguments, Console& console) {
  check_one_of(arguments, "--target", "--sink", true);
  check_standard_input(arguments, kBoard.name, {"--target"});
  const tilt::Board start = board_of(arguments, console);
  std::optional<tilt::Board> target;
  if (arguments.has("--target")) target = tilt::read_target(open_source(arguments, "--target", console), start);
  const tilt::SolveOptions options{arguments.has("--count-shortest"), budget_of(arguments, console)};
  const std::optional<tilt::Solution> solution =
      target ? tilt::solve_target(start, *target, options) : tilt::solve_sink(start, arguments.get("--sink"), options);
  if (!solution) {
    return print_no_solution(target ? "no presses reach the target" : "no presses sink those boxes and only those",
                             arguments, console);
  }

  FrameRecorder recorder(arguments, console);
  if (recorder.is_wanted())
    trace(
        start, solution->moves, [&](Frame frame) { recorder.add(std::move(frame)); }, options.budget);
  recorder.finish();
  if (wants_json(arguments)) {
    Json json;
    json.truth("solved", true).text("moves", solution->moves.to_string());
    if (solution->shortest_count) add_count(json, {*solution->shortest_count}, {});
    console.write_line(json.to_string());
  } else {
    console.write_line(solution->shortest_count ? solution->shortest_count->to_string() : solution->moves.to_string());
  }
  return Status::kAnswer;
}

}  // namespace

Command tilt_solve() {
  return {"tilt",
          "solve",
          "Find a shortest sequence of presses",
          "echo 'G.+B/..@./...+/.+.B' | settle tilt solve --sink G",
          {kBoard,
           {"--target", "BOARD", "A file with the board to reach"},
           {"--sink", "COLOURS", "Sink every box of these colours, and no other"},
           {"--count-shortest", "", "Print how many shortest sequences there are"},
           kSvg,
           kLegend,
           kMaxMemory,
           kTimeout},
          run_tilt_solve};
}

}  // namespace settle::cli
