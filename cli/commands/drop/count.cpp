#include "support/answers.hpp"
#include "support/flags.hpp"

namespace settle::cli {
namespace {

Status run_drop_count(const Arguments& arguments, Console& console) {
  CountOptions options = count_options_of(arguments, std::nullopt);
  const drop::Problem problem = problem_of(arguments, console);
  options.budget = budget_of(arguments, console);
  print_count(drop::count_games(problem, options), options, arguments, console);
  return Status::kAnswer;
}

}  // namespace

Command drop_count() {
  return {"drop",
          "count",
          "Count the ways that a queue can end on a board",
          "settle drop count --queue IIQIIQQQII",
          {kQueue,
           kTargetStack,
           {kExact.name, "", "Print the whole count (the default)"},
           kModulus,
           kPieces,
           kPiece,
           kStandIns,
           kWellSize,
           kStart,
           kMaxMemory,
           kTimeout},
          run_drop_count};
}

}  // namespace settle::cli
