#include "base/format.hpp"
#include "commands/pc/pc_flags.hpp"

namespace settle::cli {
namespace {

Status run_pc_percent(const Arguments& arguments, Console& console) {
  const pc::Question question = question_of(arguments, console);
  pc::PercentOptions options{arguments.has("--saves")};
  // The count is known before the first failing queue, but comes with the last, so they wait here
  // in one string.
  std::string fails;
  const bool is_json = wants_json(arguments);
  if (arguments.has("--fails")) {
    options.on_fail = [&](const std::string& queue) {
      fails += queue + '\n';
      return true;
    };
  }
  const pc::Chance chance = pc::percent(question, options);
  if (!is_json) {
    console.write_line(share(chance.solved, chance.total));
    for (const auto& [piece, count] : chance.saves) {
      console.write_line(formatted("save {}: {}", piece, share(count, chance.total)));
    }
    console.write(fails);
    return Status::kAnswer;
  }
  Json json;
  Json saves;
  for (const auto& [piece, count] : chance.saves) saves.text(piece, std::to_string(count));
  add_chance(json, chance);
  if (options.saves) json.object("saves", saves);
  JsonLine line(console);
  line.add(json);
  if (options.on_fail) {
    line.begin_list("fails");
    for (std::string_view rest = fails; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1)) {
      line.add_element(rest.substr(0, rest.find('\n')));
    }
    line.end_list();
  }
  line.end();
  return Status::kAnswer;
}

}  // namespace

Command pc_percent() {
  return {"pc",
          "percent",
          "Count the queues that have a perfect clear",
          "settle pc percent '####....##/####...###/####..####/####...###' --patterns '*p4'",
          with_rule_flags({kField,
                           kLines,
                           kPage,
                           {"--saves", "", "Also count the queues that can leave each piece over"},
                           {"--fails", "", "Also list the queues that fail"}}),
          run_pc_percent};
}

}  // namespace settle::cli
