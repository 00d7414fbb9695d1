#include <utility>

#include "commands/tilt/board_loop.hpp"
#include "support/answers.hpp"
#include "support/flags.hpp"
#include "support/frame_recorder.hpp"

namespace settle::cli {
namespace {

Status run_tilt_run(const Arguments& arguments, Console& console) {
  check_standard_input(arguments, kBoard.name, {"--moves"});
  const tilt::Moves moves = tilt::read_moves(open_value(arguments, "--moves", console));
  FrameRecorder recorder(arguments, console);
  const auto record = [&](Frame frame) { recorder.add(std::move(frame)); };
  BoardLoop loop(arguments, console);
  loop.for_each_board([&](const tilt::Board& start) {
    const tilt::Board board = recorder.is_wanted() ? trace(start, moves, record, loop.budget())
                                                   : tilt::run(start, moves, loop.budget());
    if (!loop.has_many()) recorder.finish();
    if (wants_json(arguments)) {
      return recorder.cut([&](JsonLine& line) {
        print(board, line);
        line.add(Json().number("load", board.load()));
      });
    }
    recorder.cut();
    if (arguments.get("--print") == "load") return console.write_line(board.load());
    loop.has_many() ? console.write_line(board.to_string('/')) : print(board, console);
  });
  if (loop.has_many()) recorder.finish();
  return Status::kAnswer;
}

}  // namespace

Command tilt_run() {
  return {"tilt",
          "run",
          "Press a board and print the result",
          "echo '.#./..#' | settle tilt run --moves 'L(DRUL)^1000'",
          {kBoard,
           kEach,
           {"--moves", "MOVES",
            "Presses L, R, U and D; (ULDR)^N repeats a group; @FILE or - reads them",
            Flag::Use::kRequired},
           {"--print", "board|load", "What to print (default: board)"},
           {"--trace", "", "First show the board after each press"},
           kSvg,
           kLegend,
           kMaxMemory,
           kTimeout},
          run_tilt_run};
}

}  // namespace settle::cli
