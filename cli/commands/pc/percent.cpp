// settle pc percent: the chance of a perfect clear.
#include "base/format.hpp"
#include "commands/pc/question.hpp"
#include "commands/pc/solutions.hpp"

namespace settle::cli {
namespace {

constexpr Option kFails{.name = "fails", .help = "Also list the queues that fail"};

void print_chance(const pc::Chance& chance, std::string_view fails, Console& console) {
  console.write_line(pc::share_text(chance.solved, chance.total));
  for (const auto& [piece, count] : chance.saves) {
    console.write_line(formatted("save {}: {}", piece, pc::share_text(count, chance.total)));
  }
  console.write(fails);
}

void print_json_chance(const pc::Chance& chance, std::string_view fails,
                       const pc::PercentOptions& asked, Console& console) {
  JsonLine line(console);
  add_chance(line, chance);
  if (asked.saves) {
    line.begin_object("saves");
    for (const auto& [piece, count] : chance.saves) line.count(piece, count);
    line.end_object();
  }
  if (asked.on_fail) {
    line.begin_list("fails");
    while (!fails.empty()) {
      const std::size_t length = fails.find('\n');
      line.element(fails.substr(0, length));
      fails.remove_prefix(length + 1);
    }
    line.end_list();
  }
  line.end();
}

Status run_pc_percent(const Arguments& arguments, Console& console) {
  const pc::Question question = question_of(arguments, console);
  pc::PercentOptions options;
  read_options(pc::percent_options(), given_in(arguments, console), options);

  // The failing queues are printed after the count, but arrive before it. They wait as the lines
  // of one string, which takes a fraction of the memory of a string each.
  std::string fails;
  if (arguments.has(kFails)) {
    options.on_fail = [&](const std::string& queue) {
      fails += queue + '\n';
      return true;
    };
  }
  const pc::Chance chance = pc::percent(question, options);
  if (arguments.has(kJson)) {
    print_json_chance(chance, fails, options, console);
  } else {
    print_chance(chance, fails, console);
  }
  return Status::kAnswer;
}

std::vector<Option> pc_percent_flags() {
  return flag_list({field_flags(), pc::percent_options(), kFails, question_flags()});
}

}  // namespace

Command pc_percent() {
  return {
      .game = "pc",
      .name = "percent",
      .summary = "Count the queues that have a perfect clear",
      .example = "settle pc percent '####....##/####...###/####..####/####...###' --patterns '*p4'",
      .own_flags = pc_percent_flags,
      .run = run_pc_percent};
}

}  // namespace settle::cli
