#include <mutex>
#include <utility>

#include "support/answers.hpp"
#include "support/flags.hpp"
#include "support/frame_recorder.hpp"

namespace settle::cli {
namespace {

class GamePrinter {
 public:
  GamePrinter(const Arguments& arguments, Console& console, FrameRecorder& recorder)
      : console_(console),
        recorder_(recorder),
        json_(wants_json(arguments)),
        what_(arguments.get("--print")),
        lines_(what_ == "lines"),
        boards_(what_ == "board") {}

  bool needs_wells() const { return json_ || boards_; }

  void print_game(const drop::GameResult& game) {
    if (json_) {
      return recorder_.cut([&](JsonLine& line) {
        print(*game.well, line);
        line.add(Json().number("height", game.height).number("lines", game.lines));
      });
    }
    recorder_.cut();
    if (boards_ || (what_.empty() && game.form == drop::GameForm::kCounted)) {
      if (std::exchange(printed_a_board_, true)) console_.write_line("");
      return print(*game.well, console_);
    }
    console_.write_line(lines_ ? game.lines : game.height);
  }

 private:
  Console& console_;
  FrameRecorder& recorder_;
  bool json_;
  std::string what_;
  bool lines_;
  bool boards_;
  bool printed_a_board_ = false;
};

Status run_drop_run(const Arguments& arguments, Console& console) {
  check_standard_input(arguments, "GAME", {kPieces.name, kStart.name});
  FrameRecorder recorder(arguments, console);
  GamePrinter printer(arguments, console, recorder);
  drop::RunOptions options{setup_of(arguments, console), stack_of(arguments, kStart.name, console),
                           printer.needs_wells()};
  if (recorder.is_wanted()) {
    options.on_step = [&](const drop::Step& step) { recorder.add(frame_of(step)); };
  }

  Source games = open_source(arguments, "GAME", console);
  // Whoever feeds a pipe or a terminal may be waiting for each answer.
  if (games.size_hint == 0) options.on_pause = [&] { console.flush(); };
  options.budget = budget_of(arguments, console);
  // There are no states to count, and the games may be coming from the keyboard.
  options.budget.on_progress = {};
  drop::run(
      std::move(games), [&](const drop::GameResult& game) { printer.print_game(game); }, options);
  recorder.finish();
  return Status::kAnswer;
}

}  // namespace

Command drop_run() {
  return {"drop",
          "run",
          "Drop blocks and print the board or its height",
          "echo '6  1 0  3 1  4 5  5 8  8 3  7 0' | settle drop run",
          {{"GAME", "", "A counted game, or one list game a line (default: standard input)"},
           {"--print", "board|height|lines",
            "What to print (default: board for a counted game, else height)"},
           {"--trace", "", "First show the board after each block"},
           kSvg,
           kPieces,
           kPiece,
           kStandIns,
           kWellSize,
           kStart,
           kMaxMemory,
           kTimeout},
          run_drop_run};
}

}  // namespace settle::cli
