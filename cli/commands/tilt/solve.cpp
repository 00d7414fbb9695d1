#include <utility>

#include "commands/tilt/board_loop.hpp"
#include "support/answers.hpp"
#include "support/flags.hpp"
#include "support/frame_recorder.hpp"

namespace settle::cli {
namespace {

class SolutionPrinter {
 public:
  SolutionPrinter(const Arguments& arguments, Console& console, BoardLoop& loop)
      : arguments_(arguments), console_(console), loop_(loop), recorder_(arguments, console) {}

  /// Without a target, the aim is to sink.
  void solve(const tilt::Board& start, const tilt::Board* target) {
    if (arguments_.has("--all")) return list_all(start, target);
    const tilt::SolveOptions options{arguments_.has("--count-shortest"), loop_.budget()};
    const std::optional<tilt::Solution> solution =
        target != nullptr ? tilt::solve_target(start, *target, options)
                          : tilt::solve_sink(start, arguments_.get("--sink"), options);
    if (!solution) return print_none(start, target != nullptr);
    const auto record = [&](Frame frame) { recorder_.add(std::move(frame)); };
    recorder_.add_if_possible([&] { trace(start, solution->moves, record, options.budget); });
    if (!loop_.has_many()) recorder_.finish();
    if (!wants_json(arguments_)) {
      return console_.write_line(solution->shortest_count ? solution->shortest_count->to_string()
                                                          : solution->moves.to_string());
    }
    Json json;
    json.truth("solved", true).text("moves", solution->moves.to_string());
    if (solution->shortest_count) add_count(json, {*solution->shortest_count}, {});
    console_.write_line(json.to_string());
  }

  Status finish() const {
    if (loop_.has_many()) recorder_.finish();
    return status_;
  }

 private:
  void list_all(const tilt::Board& start, const tilt::Board* target) {
    loop_.separate();
    const tilt::MovesVisitor print = [&,
                                      is_json = wants_json(arguments_)](const tilt::Moves& moves) {
      console_.write_line(
          is_json ? Json().truth("solved", true).text("moves", moves.to_string()).to_string()
                  : moves.to_string());
      return true;
    };
    const bool is_solved =
        target != nullptr
            ? tilt::list_shortest_to_target(start, *target, print, loop_.budget())
            : tilt::list_shortest_to_sink(start, arguments_.get("--sink"), print, loop_.budget());
    if (!is_solved) print_none(start, target != nullptr);
  }

  void print_none(const tilt::Board& start, bool has_target) {
    status_ = Status::kNo;
    if (loop_.has_many()) {
      return console_.write_line(
          wants_json(arguments_)
              ? Json().truth("solved", false).text("moves", std::nullopt).to_string()
              : "none");
    }
    if (has_target) {
      print_no_solution("no presses reach the target", arguments_, console_);
    } else if (start.has(tilt::Role::kHole)) {
      print_no_solution("no presses sink those boxes and only those", arguments_, console_);
    } else {
      print_no_solution("the board has no hole; write one as @", arguments_, console_);
    }
  }

  const Arguments& arguments_;
  Console& console_;
  BoardLoop& loop_;
  FrameRecorder recorder_;
  Status status_ = Status::kAnswer;
};

Status run_tilt_solve(const Arguments& arguments, Console& console) {
  check_one_of(arguments, "--target", "--sink");
  check_one_of(arguments, "--all", "--count-shortest");
  check_one_of(arguments, "--all", kSvg.name);
  check_standard_input(arguments, kBoard.name, {"--target"});
  BoardLoop loop(arguments, console);
  SolutionPrinter printer(arguments, console, loop);
  if (arguments.has("--sink")) {
    loop.for_each_board([&](const tilt::Board& start) { printer.solve(start, nullptr); });
  } else if (arguments.has("--target")) {
    // Each start gives the target's symbols their meaning, so its text is kept.
    Source source = open_board(arguments, "--target", console);
    const std::optional<std::string> text =
        loop.has_many() ? std::optional(read_all(source)) : std::nullopt;
    loop.for_each_board([&](const tilt::Board& start) {
      if (text) source.read = Source::from_text(*text).read;
      const tilt::Board target = tilt::read_target(source, start);
      printer.solve(start, &target);
    });
  } else {
    loop.for_each_pair(
        [&](const tilt::StartAndTarget& pair) { printer.solve(pair.start, &pair.target); });
  }
  return printer.finish();
}

}  // namespace

Command tilt_solve() {
  return {"tilt",
          "solve",
          "Find a shortest sequence of presses",
          "echo 'G.+B/..@./...+/.+.B' | settle tilt solve --sink G",
          {kBoard,
           kEach,
           {"--target", "BOARD",
            "The board to reach, where ? matches any box or none (default: the one that follows "
            "the start)"},
           {"--sink", "COLOURS", "Sink every box of these colours, and no other"},
           {"--all", "", "Print every shortest sequence, in alphabetical order"},
           {"--count-shortest", "", "Print how many shortest sequences there are"},
           kSvg,
           kLegend,
           kMaxMemory,
           kTimeout},
          run_tilt_solve};
}

}  // namespace settle::cli
