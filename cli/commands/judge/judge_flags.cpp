#include "commands/judge/judge_flags.hpp"

#include <set>
#include "base/format.hpp"
#include "os/signals.hpp"
#include "support/advice.hpp"

namespace settle::cli {
namespace {

judge::Comparison comparison_of(const Arguments& arguments) {
  check_one_of(arguments, "--exact-output", "--token-output");
  if (arguments.has("--exact-output")) return judge::Comparison::kExact;
  if (arguments.has("--token-output")) return judge::Comparison::kTokens;
  return judge::Comparison::kLines;
}

}  // namespace

judge::Assignment assignment_of(const Arguments& arguments, Console& console) {
  return {judge::parse_problem(arguments.get(kProblem.name)), setup_of(arguments, console)};
}

std::vector<Flag> with_running_flags(std::vector<Flag> own) {
  own.insert(own.end(),
             {kSeed,
              kCases,
              {"--trust-cases", "",
               "Use those cases even if they are not by the problem's rules and bounds"},
              {"--sandbox", "", "Insist on a sandbox, and confine a command too"},
              {"--no-sandbox", "", "Run a source and its compiler with all your rights"},
              {"--no-shrink", "", "Show the failing case as it is"},
              {"--exact-output", "", "Let line ends and trailing white space fail a program"},
              {"--token-output", "",
               "Ignore all differences in white space, as ICPC's default validator does"},
              {"--time-limit", "SECONDS", "Processor time for each case (default: 2)"},
              {"--memory-limit", "SIZE", "Resident memory for each case (default: 256M)"},
              kPieces,
              kPiece,
              kStandIns,
              kWellSize});
  return own;
}

judge::CheckOptions check_options_of(const Arguments& arguments, Console& console,
                                     const char* counted_things) {
  check_one_of(arguments, "--sandbox", "--no-sandbox");
  judge::CheckOptions options;
  options.time_limit_seconds = seconds(arguments, "--time-limit", options.time_limit_seconds);
  options.memory_limit = bytes(arguments, "--memory-limit", options.memory_limit);
  options.comparison = comparison_of(arguments);
  options.keep_going = arguments.has("--keep-going");
  options.shrink = !arguments.has("--no-shrink");
  if (arguments.has("--sandbox")) options.sandbox = true;
  if (arguments.has("--no-sandbox")) options.sandbox = false;
  options.on_note = notes_to(console);
  options.threads = threads_of(arguments);
  options.on_progress = [&console, counted_things](std::size_t done, std::size_t total) {
    console.progress(formatted("{} of {} {}", done, total, counted_things));
  };
  options.cancel = &os::interrupt_flag();
  return options;
}

judge::CaseFolder cases_of(const Arguments& arguments, Console& console, bool for_marks) {
  check_one_of(arguments, kSeed.name, kCases.name);
  const judge::Assignment assignment = assignment_of(arguments, console);
  if (!arguments.has(kCases.name)) {
    return {assignment, judge::make_cases(assignment, seed_of(arguments))};
  }
  std::set<std::string> told;
  const auto note_once = [&](const Note& note) {
    const bool is_new = told.insert(note.text).second;
    if (is_new) notes_to(console)(note);
  };
  const judge::Scrutiny scrutiny{.trusted = arguments.has("--trust-cases"),
                                 .for_marks = for_marks,
                                 .comparison = comparison_of(arguments)};
  return judge::read_cases(assignment, arguments.get(kCases.name), note_once, scrutiny);
}

std::string untested_remark(const judge::Assignment& assignment) {
  const std::vector<std::string> names = judge::untested_pieces(assignment);
  if (names.empty()) return {};
  const bool one = names.size() == 1;
  std::string list = names[0];
  for (std::size_t i = 1; i < names.size(); ++i) list += " and " + names[i];
  return formatted(
      "block{} {} went untested: only {} known; set the real shape with --piece '{}=...'",
      one ? "" : "s", list, one ? "a stand-in is" : "stand-ins are", names[0]);
}

}  // namespace settle::cli
