#include "base/format.hpp"
#include "base/quote.hpp"
#include "commands/pc/pc_flags.hpp"
#include "os/signals.hpp"
#include "support/advice.hpp"

namespace settle::cli {
namespace {

Status run_pc_minimals(const Arguments& arguments, Console& console) {
  const pc::Minimals cover = pc::minimals(question_of(arguments, console));
  const os::Uninterrupted answering;
  const bool is_proved = cover.lower_bound == cover.solutions.size();
  Json json;
  json.text("count", std::to_string(cover.solutions.size()))
      .text("lower_bound", std::to_string(cover.lower_bound))
      .truth("proved", is_proved);
  const std::string heading = formatted("{} for {}", counted(cover.solutions.size(), "solution"),
                                        share(cover.chance.solved, cover.chance.total));
  print_solutions(cover.solutions, cover.chance.total, heading, add_chance(json, cover.chance),
                  arguments, console);
  if (is_proved || !cover.stopped) return Status::kAnswer;
  console.note(formatted("this cover has {}, and none has fewer than {}",
                         counted(cover.solutions.size(), "solution"), cover.lower_bound));
  console.error(worded(*cover.stopped));
  return Status::kOutOfBudget;
}

}  // namespace

Command pc_minimals() {
  return {"pc",
          "minimals",
          "Find the fewest perfect clears that cover every queue",
          "settle pc minimals '####....##/####...###/####..####/####...###' --patterns '*p4'",
          with_rule_flags({kField,
                           kLines,
                           kPage,
                           {"--print", "pictures|fumen", "What to print (default: pictures)"},
                           kSvg}),
          run_pc_minimals};
}

}  // namespace settle::cli
