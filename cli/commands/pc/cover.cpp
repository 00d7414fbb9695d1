// settle pc cover: how many queues can build each setup.
#include "base/format.hpp"
#include "commands/pc/question.hpp"
#include "commands/pc/solutions.hpp"
#include "support/limits.hpp"

namespace settle::cli {
namespace {

constexpr Option kSetups{
    .name = "SETUP",
    .kind = Option::Kind::kInput,
    .help = "Fields whose letters are still to be placed: files, rows or fumens",
    .is_repeatable = true};

std::vector<pc::Field> setups_of(const pc::Rules& rules, const Arguments& arguments,
                                 Console& console) {
  std::vector<pc::Field> setups;
  for (const std::string& value : fields_given(arguments, kSetups)) {
    if (arguments.has(pc::kPageOption)) {
      setups.push_back(field_in(value, rules, arguments, console));
    } else {
      const std::vector<pc::Field> pages = pc::read_setups(open_field(value, console), rules);
      setups.insert(setups.end(), pages.begin(), pages.end());
    }
  }
  if (setups.size() == 1) return setups;
  // An error must say which of them it is about.
  for (std::size_t index = 0; index < setups.size(); ++index) {
    setups[index].name += formatted(" (setup {})", index + 1);
  }
  return setups;
}

Status run_pc_cover(const Arguments& arguments, Console& console) {
  pc::Question question = bare_question_of(arguments, console);
  const std::vector<pc::Field> setups = setups_of(question.rules, arguments, console);
  question.budget = budget_of(arguments, console);
  const pc::Coverage coverage = pc::cover(setups, question);

  const bool has_several = setups.size() > 1;
  const auto print_line = [&](const std::string& label, const pc::Chance& chance) {
    if (arguments.has(kJson)) {
      JsonLine line(console);
      line.text("setup", label);
      add_chance(line, chance);
      line.end();
      return;
    }
    if (has_several) console.write(label + ": ");
    console.write_line(pc::share_text(chance.solved, chance.total));
  };
  for (std::size_t index = 0; index < setups.size(); ++index) {
    print_line(std::to_string(index + 1), coverage.setups[index]);
  }
  if (has_several) print_line("any", coverage.any);
  return Status::kAnswer;
}

std::vector<Option> pc_cover_flags() {
  return flag_list({kSetups, pc::kPageOption, question_flags()});
}

}  // namespace

Command pc_cover() {
  return {.game = "pc",
          .name = "cover",
          .summary = "Count the queues that can build a setup",
          .example = "settle pc cover OO......../OO......../IIII...... --patterns '*p3'",
          .own_flags = pc_cover_flags,
          .run = run_pc_cover};
}

}  // namespace settle::cli
