#include "base/format.hpp"
#include "base/quote.hpp"
#include "commands/pc/pc_flags.hpp"

namespace settle::cli {
namespace {

Status run_pc_path(const Arguments& arguments, Console& console) {
  const pc::Paths paths = pc::path(question_of(arguments, console));
  Json json;
  add_chance(json.text("unique", std::to_string(paths.solutions.size()))
                 .text("minimal", std::to_string(paths.minimal)),
             paths.chance);
  const std::string heading =
      formatted("{} ({} minimal) for {}", counted(paths.solutions.size(), "solution"),
                paths.minimal, share(paths.chance.solved, paths.chance.total));
  print_solutions(paths.solutions, paths.chance.total, heading, json, arguments, console);
  return Status::kAnswer;
}

}  // namespace

Command pc_path() {
  return {
      "pc",
      "path",
      "List every perfect clear, with the queues that it covers",
      "settle pc path '####....##/####...###/####..####/####...###' --patterns '*p4' --print fumen",
      with_rule_flags({kField,
                       kLines,
                       kPage,
                       {"--print", "pictures|fumen|csv", "What to print (default: pictures)"},
                       kSvg}),
      run_pc_path};
}

}  // namespace settle::cli
