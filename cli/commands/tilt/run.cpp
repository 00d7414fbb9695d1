#include <utility>

#include "support/answers.hpp"
#include "support/flags.hpp"
#include "support/frame_recorder.hpp"

namespace settle::cli {
namespace {

Status run_tilt_run(const Arguments& arguments, Console& console) {
  const tilt::Moves moves = tilt::parse_moves(arguments.get("--moves"), "--moves");
  const tilt::Board start = board_of(arguments, console);
  const Budget budget = budget_of(arguments, console);
  FrameRecorder recorder(arguments, console);
  const tilt::Board board = recorder.is_wanted()
                                ? trace(
                                      start, moves, [&](Frame frame) { recorder.add(std::move(frame)); }, budget)
                                : tilt::run(start, moves, budget);
  recorder.finish();
  Json json;
  if (wants_json(arguments)) json.texts("board", rows_of(board)).number("load", board.load());
  recorder.cut(json);
  if (wants_json(arguments)) {
    console.write_line(json.to_string());
  } else if (arguments.get("--print") == "load") {
    console.write_line(board.load());
  } else {
    print(board, console);
  }
  return Status::kAnswer;
}

}  // namespace

Command tilt_run() {
  return {"tilt",
          "run",
          "Press a board and print the result",
          "echo '.#./..#' | settle tilt run --moves 'L(DRUL)^1000'",
          {kBoard,
           {"--moves", "MOVES", "Presses L, R, U and D; (ULDR)^N repeats a group", Flag::Use::kRequired},
           {"--print", "board|load", "What to print (default: board)"},
           {"--trace", "", "First show the board after each press"},
           kSvg,
           kLegend,
           kMaxMemory,
           kTimeout},
          run_tilt_run};
}

}  // namespace settle::cli
