#include "support/flags.hpp"

#include <utility>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "os/files.hpp"
#include "os/signals.hpp"
#include "support/advice.hpp"

namespace settle::cli {
namespace {

Source with_notes(Source source, Console& console) {
  source.on_diagnosed_note = [&console](const std::string& remark, const Diagnosis& diagnosis) {
    console.note(worded(remark, diagnosis));
  };
  return source;
}

drop::Rules named_set(const Arguments& arguments, Console& console) {
  const std::string name = arguments.get(kPieces.name);
  if (name == "skku") return drop::Rules::skku();
  if (name == "tetromino") return drop::Rules::tetromino();
  if (name != "-" && !os::exists(name)) {
    throw InputError("there is no set or file " + quote(name),
                     "--pieces takes skku, tetromino or the path of a piece file");
  }
  return drop::read_pieces(open_source(arguments, kPieces.name, console));
}

}  // namespace

Source open_source(const Arguments& arguments, std::string_view flag, Console& console) {
  const std::string path = arguments.get(flag, "-");
  return with_notes(path == "-" ? Source::from_standard_input() : Source::from_file(path), console);
}

void check_standard_input(const Arguments& arguments, std::string_view main_input,
                          std::initializer_list<std::string_view> others) {
  std::string_view reader = arguments.get(main_input, "-") == "-" ? main_input : "";
  for (const std::string_view flag : others) {
    if (arguments.get(flag) != "-") continue;
    if (!reader.empty())
      throw InputError(formatted("{} and {} cannot both be standard input", reader, flag), "name a file for one");
    reader = flag;
  }
}

std::size_t threads_of(const Arguments& arguments) {
  return static_cast<std::size_t>(number(arguments, "--threads", 0, 1, 1'000'000));
}

std::uint64_t seed_of(const Arguments& arguments) { return number(arguments, kSeed.name, 1); }

Budget budget_of(const Arguments& arguments, Console& console, double default_timeout) {
  return {.max_memory = bytes(arguments, kMaxMemory.name, 0),
          .timeout_seconds = seconds(arguments, kTimeout.name, default_timeout),
          .threads = threads_of(arguments),
          .on_progress = [&console](const Progress& state) { console.progress(state); },
          .cancel = &os::interrupt_flag()};
}

CountOptions count_options_of(const Arguments& arguments) {
  check_one_of(arguments, kExact.name, kModulus.name);
  if (arguments.has(kExact.name)) return {};
  return {number(arguments, kModulus.name, kContestModulus, 1, INT64_MAX)};
}

tilt::Board board_of(const Arguments& arguments, Console& console, std::string_view flag) {
  const tilt::Legend legend =
      arguments.has(kLegend.name) ? tilt::parse_legend(arguments.get(kLegend.name)) : tilt::Legend{};
  return tilt::read_board(open_source(arguments, flag, console), legend);
}

drop::Setup setup_of(const Arguments& arguments, Console& console) {
  drop::Setup setup;
  if (arguments.has(kPieces.name)) setup.base = named_set(arguments, console);
  for (const std::string& piece : arguments.all(kPiece.name))
    setup.pieces.push_back(drop::parse_piece(piece, "--piece"));
  if (arguments.has(kWellSize.name)) setup.size = parse_size(arguments.get(kWellSize.name));
  return setup;
}

drop::Stack stack_of(const Arguments& arguments, std::string_view flag, Console& console) {
  return arguments.has(flag) ? drop::read_stack(open_source(arguments, flag, console)) : drop::Stack{};
}

drop::Problem problem_of(const Arguments& arguments, Console& console) {
  check_standard_input(arguments, "", {kPieces.name, kStart.name, kTargetStack.name});
  Source queue = with_notes(Source::from_text(arguments.get(kQueue.name), "--queue"), console);
  drop::Problem problem = drop::read_queue(std::move(queue), setup_of(arguments, console));
  problem.start = stack_of(arguments, kStart.name, console);
  problem.target = stack_of(arguments, kTargetStack.name, console);
  return problem;
}

}  // namespace settle::cli
