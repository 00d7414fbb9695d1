// settle drop solve: columns for a queue that end on a board, or as low as possible.
#include "commands/drop/drop_flags.hpp"
#include "os/signals.hpp"
#include "support/advice.hpp"
#include "support/answers.hpp"
#include "support/frame_recorder.hpp"
#include "support/limits.hpp"

namespace settle::cli {
namespace {

constexpr Option kLowest{.name = "lowest", .help = "End as low as possible instead"};

struct FoundGame {
  std::vector<drop::Move> moves;
  /// Set only if the lowest game was sought.
  std::optional<bool> is_proved_lowest{};
};

void print_found_game(const drop::Problem& problem, const FoundGame& game,
                      const Arguments& arguments, Console& console) {
  FrameRecorder recorder(arguments, console);
  recorder.add_if_possible([&] {
    recorder.add(frame_of(drop::Well(problem.rules, problem.start), "start"));
    const auto record = [&](const drop::Step& step) { recorder.add(frame_of(step)); };
    drop::play(problem.rules, game.moves, problem.start, record);
  });
  recorder.save_picture();

  const std::string moves = drop::counted_game(problem.rules, game.moves);
  if (!arguments.has(kJson)) {
    console.write(moves);
    return;
  }
  const drop::Well end = drop::play(problem.rules, game.moves, problem.start);
  JsonLine line(console);
  line.truth("solved", true);
  if (game.is_proved_lowest) line.truth("proved_lowest", *game.is_proved_lowest);
  line.text("moves", moves);
  add_board(line, end);
  line.number("height", end.height()).number("lines", end.lines()).end();
}

Status solve_to_target(const drop::Problem& problem, const Arguments& arguments, Console& console) {
  const std::optional<std::vector<drop::Move>> moves =
      drop::solve(problem, budget_of(arguments, console));
  if (!moves) {
    return print_no_solution("no columns make this queue end on the target", arguments, console);
  }
  print_found_game(problem, {.moves = *moves}, arguments, console);
  return Status::kAnswer;
}

Status solve_to_lowest(const drop::Problem& problem, const Arguments& arguments, Console& console) {
  const std::optional<drop::LowestGame> lowest =
      drop::solve_lowest(problem, budget_of(arguments, console));
  // The best game so far is printed whole, even though the time may be up.
  const os::Uninterrupted answering;
  if (!lowest) {
    return print_no_solution("no columns keep this queue inside the well", arguments, console);
  }
  print_found_game(problem, {.moves = lowest->moves, .is_proved_lowest = !lowest->stopped},
                   arguments, console);
  if (!lowest->stopped) return Status::kAnswer;
  console.error(worded(*lowest->stopped));
  return Status::kOutOfBudget;
}

Status run_drop_solve(const Arguments& arguments, Console& console) {
  arguments.check_not_both(kTargetStack, kLowest);
  const drop::Problem problem = problem_of(arguments, console);
  if (arguments.has(kLowest)) return solve_to_lowest(problem, arguments, console);
  return solve_to_target(problem, arguments, console);
}

std::vector<Option> drop_solve_flags() {
  return flag_list({kQueue, kTargetStack, kLowest, kSvg, playing_flags()});
}

}  // namespace

Command drop_solve() {
  return {.game = "drop",
          .name = "solve",
          .summary = "Find the columns that make a queue end on a board",
          .example = "settle drop solve --queue SZJTLTITTI",
          .own_flags = drop_solve_flags,
          .run = run_drop_solve};
}

}  // namespace settle::cli
