// settle drop run: the board after a game. This is the SKKU-tris problem.
#include <utility>

#include "commands/drop/drop_flags.hpp"
#include "support/answers.hpp"
#include "support/frame_recorder.hpp"
#include "support/inputs.hpp"
#include "support/limits.hpp"

namespace settle::cli {
namespace {

constexpr Option kGame{.name = "GAME",
                       .kind = Option::Kind::kInput,
                       .help = "A counted game, or one list game a line (default: standard input)"};

constexpr std::string_view kFinalBoard = "board";
constexpr std::string_view kLinesCleared = "lines";

constexpr Option kPrintGame{
    .name = "print",
    .kind = Option::Kind::kChoice,
    .help = "What to print (default: board for a counted game, else height)",
    .choices = [] {
      return Choices{kFinalBoard, "height", kLinesCleared};
    }};

/// List games come by the million, so the flags are looked up only once.
class GamePrinter {
 public:
  GamePrinter(const Arguments& arguments, Console& console, FrameRecorder& recorder)
      : console_(console),
        recorder_(recorder),
        is_json_(arguments.has(kJson)),
        follows_form_(!arguments.has(kPrintGame)),
        wants_boards_(arguments.get(kPrintGame) == kFinalBoard),
        wants_lines_(arguments.get(kPrintGame) == kLinesCleared) {}

  bool needs_wells() const { return is_json_ || wants_boards_; }

  void print(const drop::GameResult& game) {
    if (is_json_) {
      recorder_.end_game([&](JsonLine& line) {
        add_board(line, *game.well);
        line.number("height", game.height).number("lines", game.lines);
      });
      return;
    }
    recorder_.end_game();
    if (wants_boards_ || (follows_form_ && game.form == drop::GameForm::kCounted)) {
      if (has_printed_board_) console_.write_line("");
      has_printed_board_ = true;
      print_board(*game.well, console_);
    } else {
      console_.write_line(wants_lines_ ? game.lines : game.height);
    }
  }

 private:
  Console& console_;
  FrameRecorder& recorder_;
  bool is_json_;
  /// Whether the form of each game decides what is printed.
  bool follows_form_;
  bool wants_boards_;
  bool wants_lines_;
  bool has_printed_board_ = false;
};

Status run_drop_run(const Arguments& arguments, Console& console) {
  FrameRecorder recorder(arguments, console);
  GamePrinter printer(arguments, console, recorder);
  drop::RunOptions options{.setup = setup_of(arguments, console),
                           .start = stack_of(arguments, kStartStack, console),
                           .wells = printer.needs_wells()};
  if (recorder.is_wanted()) {
    options.on_step = [&](const drop::Step& step) { recorder.add(frame_of(step)); };
  }

  Source games = open_path(arguments.get(kGame, kStandardStream), console);
  // Whoever feeds a pipe or a terminal may be waiting for each answer.
  const bool is_stream = games.size_hint == 0;
  if (is_stream) options.on_pause = [&] { console.flush(); };
  options.budget = budget_of(arguments, console);
  // There are no states to count, and the games may be coming from the keyboard.
  options.budget.on_progress = {};

  const auto print_game = [&](const drop::GameResult& game) { printer.print(game); };
  drop::run(std::move(games), print_game, options);
  recorder.save_picture();
  return Status::kAnswer;
}

std::vector<Option> drop_run_flags() {
  return flag_list({kGame, kPrintGame, kTrace, kSvg, playing_flags()});
}

}  // namespace

Command drop_run() {
  return {.game = "drop",
          .name = "run",
          .summary = "Drop blocks and print the board or its height",
          .example = "echo '6  1 0  3 1  4 5  5 8  8 3  7 0' | settle drop run",
          .own_flags = drop_run_flags,
          .run = run_drop_run};
}

}  // namespace settle::cli
