// Perfect clears.
#include "errors.hpp"
#include "keywords.hpp"
#include "native.hpp"
#include "sources.hpp"

namespace settle::python {
namespace {

/// Gives the keyword, the choices and the help of each rule, from which pc.Rules is made.
nb::list describe_rules() {
  const OptionTable<pc::Question> table = pc::rule_options();
  std::vector<Option> options{pc::kLinesOption};
  options.insert(options.end(), table.begin(), table.end());
  nb::list rules;
  for (const Option& option : options) {
    nb::list choices;
    if (option.choices != nullptr) {
      for (const std::string_view choice : option.choices()) choices.append(std::string(choice));
    }
    rules.append(nb::make_tuple(keyword_of(option), choices, std::string(option.help)));
  }
  return rules;
}

pc::Question make_question(nb::handle field, const std::string& pattern, const drop::Setup* pieces,
                           const nb::dict& keywords) {
  pc::Question question{.pattern = pattern, .on_note = warn};
  if (pieces != nullptr) pc::use_pieces(*pieces, question.rules);
  read_keywords(pc::rule_options(), keywords, question,
                {keyword_of(pc::kLinesOption), keyword_of(pc::kPageOption)});
  read_option(pc::kLinesOption, given_in(keywords), question);
  std::optional<std::size_t> page;
  read_option(pc::kPageOption, given_in(keywords), page);
  question.field = pc::read_field(grid_source_of(field, "<field>"), question.rules, page);
  return question;
}

/// Runs `search(question)` under the limits.
template <class Search>
auto ask(pc::Question question, const nb::dict& limits, const Search& search) {
  question.budget = budget_of(limits);
  return without_gil([&] { return search(question); });
}

auto plain_chance(const pc::Chance& chance) {
  return std::tuple(chance.solved, chance.total, chance.saves);
}

nb::list plain_cells(const std::vector<pc::Offset>& cells) {
  nb::list pairs;
  for (const pc::Offset cell : cells) pairs.append(nb::make_tuple(cell.x, cell.y));
  return pairs;
}

auto ask_percent(const pc::Question& question, bool saves, const nb::dict& limits) {
  const auto search = [&](const pc::Question& asked) {
    return pc::percent(asked, {.saves = saves});
  };
  return plain_chance(ask(question, limits, search));
}

void ask_fails(const pc::Question& question, const nb::callable& give, const nb::dict& limits) {
  const pc::PercentOptions options{
      .on_fail = passing_to(give, [](const std::string& queue) { return queue; })};
  ask(question, limits, [&](const pc::Question& asked) { return pc::percent(asked, options); });
}

auto ask_path(const pc::Question& question, const nb::dict& limits) {
  const pc::Paths paths = ask(question, limits, pc::path);
  return std::tuple(paths.solutions, paths.minimal);
}

/// Gives the solutions, the lower bound, and the stop unless they are proved fewest.
nb::tuple ask_minimals(const pc::Question& question, const nb::dict& limits) {
  const pc::Minimals cover = ask(question, limits, pc::minimals);
  const nb::object stop = cover.is_proved() ? nb::none() : stop_of(cover.stopped);
  return nb::make_tuple(cover.solutions, cover.lower_bound, stop);
}

/// Gives the moves and the fumen, or None. A warning then says if another setting would have done.
nb::object ask_solve(const pc::Question& question, const nb::dict& limits) {
  const std::optional<pc::Game> game = ask(question, limits, pc::solve);
  if (!game) {
    const Note reason = ask(question, limits, pc::why_unsolved);
    if (reason.diagnosis.fault != Fault::kOther) {
      warn({reason.text + "; " + advised("", reason.diagnosis)});
    }
    return nb::none();
  }
  nb::list moves;
  for (const pc::Move& move : game->moves) {
    moves.append(nb::make_tuple(move.piece, move.hold, plain_cells(move.cells), move.board));
  }
  return nb::make_tuple(moves, game->fumen);
}

/// Gives the chance of each setup, and of any.
nb::tuple ask_cover(const pc::Question& question, const nb::list& texts, const nb::dict& limits) {
  std::vector<pc::Field> setups;
  for (const nb::handle text : texts) {
    const std::vector<pc::Field> pages =
        pc::read_setups(grid_source_of(text, "<setup>"), question.rules);
    setups.insert(setups.end(), pages.begin(), pages.end());
  }
  const auto search = [&](const pc::Question& asked) { return pc::cover(setups, asked); };
  const pc::Coverage coverage = ask(question, limits, search);
  nb::list each;
  for (const pc::Chance& chance : coverage.setups) each.append(plain_chance(chance));
  return nb::make_tuple(each, plain_chance(coverage.any));
}

nb::tuple solution_at(const pc::Solutions& solutions, std::size_t index) {
  const pc::Solution solution = solutions.at(index);
  nb::list placements;
  for (const pc::Placement& placement : solution.placements) {
    placements.append(nb::make_tuple(placement.piece, plain_cells(placement.cells)));
  }
  return nb::make_tuple(solution.board, solution.covers, solution.fumen, placements);
}

}  // namespace

void add_pc(nb::module_& module) {
  nb::class_<pc::Solutions>(module, "Solutions")
      .def("size", &pc::Solutions::size)
      .def("at", solution_at);
  nb::class_<pc::Question>(module, "Question")
      .def("percent", ask_percent)
      .def("fails", ask_fails)
      .def("path", ask_path)
      .def("minimals", ask_minimals)
      .def("solve", ask_solve)
      .def("cover", ask_cover);
  module.def("describe_rules", describe_rules);
  module.def("make_question", make_question, nb::arg("field"), nb::arg("pattern"),
             nb::arg("pieces").none(), nb::arg("keywords"));
}

}  // namespace settle::python
