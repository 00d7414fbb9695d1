#include "commands/judge/judge_flags.hpp"

#include "base/format.hpp"

namespace settle::cli {

judge::Assignment assignment_of(const Arguments& arguments, Console& console) {
  return {judge::parse_problem(arguments.get(kProblem.name)), setup_of(arguments, console)};
}

std::string untested_remark(const judge::Assignment& assignment) {
  const std::vector<std::string> names = judge::untested_pieces(assignment);
  if (names.empty()) return {};
  const bool one = names.size() == 1;
  std::string list = names[0];
  for (std::size_t i = 1; i < names.size(); ++i) list += " and " + names[i];
  return formatted("block{} {} went untested: only {} known; set the real shape with --piece '{}=...'", one ? "" : "s",
                   list, one ? "a stand-in is" : "stand-ins are", names[0]);
}

}  // namespace settle::cli
