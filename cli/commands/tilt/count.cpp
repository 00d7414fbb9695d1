#include "base/format.hpp"
#include "commands/tilt/board_loop.hpp"
#include "support/answers.hpp"
#include "support/flags.hpp"

namespace settle::cli {
namespace {

void print_by_presses(const tilt::Board& board, const CountOptions& options,
                      const Arguments& arguments, Console& console) {
  bool reduced = false;
  for (const auto& [presses, count] : tilt::count_starts_by_presses(board, options)) {
    console.write_line(
        wants_json(arguments)
            ? add_count(Json().number("presses", presses), count, options).to_string()
            : std::to_string(presses) + ' ' + count.value.to_string());
    reduced = reduced || count.reduced;
  }
  if (reduced) note_reduction(options, console);
}

std::string case_of(const std::optional<tilt::CountTerms>& terms) {
  if (!terms) {
    return "the board has walls, so no formula applies and the starts are counted by a search";
  }
  if (terms->rests_horizontally && terms->rests_vertically) {
    return "at rest in a corner: the count is P*H + Q*V - P*Q";
  }
  if (terms->rests_horizontally) {
    return "at rest against the left or right side only: the count is H";
  }
  if (terms->rests_vertically) return "at rest against the top or bottom only: the count is V";
  return "at rest against no side: no press leads here, so the board is its only start";
}

void explain(const tilt::Board& board, const CountOptions& options, const Arguments& arguments,
             Console& console) {
  const std::optional<tilt::CountTerms> terms = tilt::count_terms(board, options);
  Json json;
  json.text("case", case_of(terms));
  std::string text = "case: " + case_of(terms) + '\n';
  const auto add = [&](const char* name, const Count& term, const char* meaning) {
    json.text(name, term.value.to_string());
    text += formatted("{} = {}{}, {}\n", name, term.value.to_string(),
                      term.reduced ? formatted(" (mod {})", *options.modulus) : "", meaning);
  };
  if (terms && terms->rests_horizontally) {
    add("H", terms->row_fillings,
        "the boards with the same row sums: the product of C(columns, sum)");
  }
  if (terms && terms->rests_vertically) {
    add("V", terms->column_fillings,
        "the boards with the same column sums: the product of C(rows, sum)");
  }
  if (terms && terms->rests_horizontally && terms->rests_vertically) {
    add("P", terms->row_orders, "the distinct orders of the row sums");
    add("Q", terms->column_orders, "the distinct orders of the column sums");
  }
  const Count count = tilt::count_starts(board, options);
  console.write_line(wants_json(arguments) ? add_count(json, count, options).to_string()
                                           : text + count.value.to_string());
  if (count.reduced) note_reduction(options, console);
}

Status run_tilt_count(const Arguments& arguments, Console& console) {
  check_one_of(arguments, "--by-presses", "--explain");
  CountOptions options = count_options_of(arguments, kContestModulus);
  const bool by_presses = arguments.has("--by-presses");
  const bool explained = arguments.has("--explain");
  BoardLoop loop(arguments, console);
  loop.for_each_board([&](const tilt::Board& board) {
    options.budget = loop.budget();
    if (!by_presses && !explained) {
      return print_count(tilt::count_starts(board, options), options, arguments, console);
    }
    loop.separate();
    (by_presses ? print_by_presses : explain)(board, options, arguments, console);
  });
  return Status::kAnswer;
}

}  // namespace

Command tilt_count() {
  return {"tilt",
          "count",
          "Count the starts that can reach a board",
          "echo '.##/..#/...' | settle tilt count",
          {kBoard,
           kEach,
           kExact,
           {kModulus.name, kModulus.value,
            "Print the count modulo M (default: 1000000007, as in the contest)"},
           {"--by-presses", "", "Print a line PRESSES COUNT for each fewest number of presses"},
           {"--explain", "", "First print the board's case and each term of the formula"},
           kLegend,
           kMaxMemory,
           kTimeout},
          run_tilt_count};
}

}  // namespace settle::cli
