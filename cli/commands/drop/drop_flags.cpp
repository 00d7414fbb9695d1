#include "commands/drop/drop_flags.hpp"

#include "support/inputs.hpp"
#include "support/limits.hpp"

namespace settle::cli {

std::vector<Option> playing_flags() {
  return flag_list({drop::setup_options(), kStartStack, limit_flags()});
}

drop::Stack stack_of(const Arguments& arguments, const Option& flag, Console& console) {
  if (!arguments.has(flag)) return {};
  return drop::read_stack(open_board(arguments.get(flag), flag, console));
}

drop::Problem problem_of(const Arguments& arguments, Console& console) {
  Source queue = open_value(arguments, kQueue, console);
  drop::Problem problem = drop::read_queue(std::move(queue), setup_of(arguments, console));
  problem.start = stack_of(arguments, kStartStack, console);
  problem.target = stack_of(arguments, kTargetStack, console);
  return problem;
}

}  // namespace settle::cli
