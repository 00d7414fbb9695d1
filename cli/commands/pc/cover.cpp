#include "base/format.hpp"
#include "commands/pc/pc_flags.hpp"

namespace settle::cli {
namespace {

Status run_pc_cover(const Arguments& arguments, Console& console) {
  pc::Question question = bare_question_of(arguments, console);
  std::vector<pc::Field> setups;
  for (const std::string& value :
       arguments.has("SETUP") ? arguments.all("SETUP") : std::vector<std::string>{"-"}) {
    if (arguments.has(kPage.name)) {
      setups.push_back(field_in(value, question.rules, arguments, console));
    } else {
      for (pc::Field& setup : pc::read_setups(open_field(value, console), question.rules)) {
        setups.push_back(std::move(setup));
      }
    }
  }
  for (std::size_t index = 0; index < setups.size() && setups.size() > 1; ++index) {
    setups[index].name += formatted(" (setup {})", index + 1);
  }
  question.budget = budget_of(arguments, console);
  const pc::Coverage coverage = pc::cover(setups, question);
  const auto print_line = [&](const std::string& setup, const pc::Chance& chance) {
    Json json;
    console.write_line(wants_json(arguments)
                           ? add_chance(json.text("setup", setup), chance).to_string()
                           : (setups.size() > 1 ? setup + ": " : "") +
                                 share(chance.solved, chance.total));
  };
  for (std::size_t index = 0; index < setups.size(); ++index) {
    print_line(std::to_string(index + 1), coverage.setups[index]);
  }
  if (setups.size() > 1) print_line("any", coverage.any);
  return Status::kAnswer;
}

}  // namespace

Command pc_cover() {
  return {"pc",
          "cover",
          "Count the queues that can build a setup",
          "settle pc cover OO......../OO......../IIII...... --patterns '*p3'",
          with_rule_flags(
              {{"SETUP", "", "Fields whose letters are still to be placed: files, rows or fumens",
                Flag::Use::kRepeated},
               kPage}),
          run_pc_cover};
}

}  // namespace settle::cli
