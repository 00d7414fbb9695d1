#include "os/signals.hpp"
#include "support/advice.hpp"
#include "support/answers.hpp"
#include "support/flags.hpp"
#include "support/frame_recorder.hpp"

namespace settle::cli {
namespace {

void print_game(const drop::Problem& problem, const std::vector<drop::Move>& moves, Json json,
                const Arguments& arguments, Console& console) {
  const std::string game = drop::counted_game(problem.rules, moves);
  FrameRecorder recorder(arguments, console);
  recorder.add_if_possible([&] {
    recorder.add(frame_of(drop::Well(problem.rules, problem.start), "start"));
    drop::play(problem.rules, moves, problem.start,
               [&](const drop::Step& step) { recorder.add(frame_of(step)); });
  });
  recorder.finish();
  if (!wants_json(arguments)) return console.write(game);
  const drop::Well end = drop::play(problem.rules, moves, problem.start);
  JsonLine line(console);
  line.add(json.text("moves", game));
  print(end, line);
  line.add(Json().number("height", end.height()).number("lines", end.lines()));
  line.end();
}

Status run_drop_solve(const Arguments& arguments, Console& console) {
  check_one_of(arguments, kTargetStack.name, "--lowest");
  const drop::Problem problem = problem_of(arguments, console);
  const Budget budget = budget_of(arguments, console);
  if (!arguments.has("--lowest")) {
    const std::optional<std::vector<drop::Move>> moves = drop::solve(problem, budget);
    if (!moves) {
      return print_no_solution("no columns make this queue end on the target", arguments, console);
    }
    print_game(problem, *moves, Json().truth("solved", true), arguments, console);
    return Status::kAnswer;
  }
  const std::optional<drop::LowestGame> lowest = drop::solve_lowest(problem, budget);
  const os::Uninterrupted answering;
  if (!lowest) {
    return print_no_solution("no columns keep this queue inside the well", arguments, console);
  }
  print_game(problem, lowest->moves,
             Json().truth("solved", true).truth("proved_lowest", !lowest->stopped), arguments,
             console);
  if (!lowest->stopped) return Status::kAnswer;
  console.error(worded(*lowest->stopped));
  return Status::kOutOfBudget;
}

}  // namespace

Command drop_solve() {
  return {"drop",
          "solve",
          "Find the columns that make a queue end on a board",
          "settle drop solve --queue SZJTLTITTI",
          {kQueue,
           kTargetStack,
           {"--lowest", "", "End as low as possible instead"},
           kSvg,
           kPieces,
           kPiece,
           kStandIns,
           kWellSize,
           kStart,
           kMaxMemory,
           kTimeout},
          run_drop_solve};
}

}  // namespace settle::cli
