// settle drop count: how many choices of columns end on a board.
#include "commands/drop/drop_flags.hpp"
#include "support/answers.hpp"
#include "support/limits.hpp"

namespace settle::cli {
namespace {

Status run_drop_count(const Arguments& arguments, Console& console) {
  CountOptions options = count_options_of(arguments, console, /*usual_modulus=*/std::nullopt);
  const drop::Problem problem = problem_of(arguments, console);
  options.budget = budget_of(arguments, console);
  print_count(drop::count_games(problem, options), options, arguments, console);
  return Status::kAnswer;
}

std::vector<Option> drop_count_flags() {
  const Option exact = with_help(kExactOption, "Print the whole count (the default)");
  return flag_list({kQueue, kTargetStack, exact, kModulusOption, playing_flags()});
}

}  // namespace

Command drop_count() {
  return {.game = "drop",
          .name = "count",
          .summary = "Count the ways that a queue can end on a board",
          .example = "settle drop count --queue IIQIIQQQII",
          .own_flags = drop_count_flags,
          .run = run_drop_count};
}

}  // namespace settle::cli
