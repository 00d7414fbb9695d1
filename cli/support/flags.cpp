#include "support/flags.hpp"

#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "os/machine.hpp"
#include "os/signals.hpp"
#include "os/streams.hpp"
#include "support/advice.hpp"

namespace settle::cli {
namespace {

Source with_notes(Source source, Console& console) {
  source.on_note = notes_to(console);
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

/// Ctrl-C also ends whatever feeds a pipe, and the part that had come by then must not pass for the
/// whole input.
Source stopping_on_interrupt(Source source) {
  source.read = [read = std::move(source.read)](char* buffer, std::size_t capacity) {
    const std::size_t count = read(buffer, capacity);
    if (os::interrupt_flag()) {
      throw SearchStopped(StopReason::kCancelled, "the command was cancelled");
    }
    return count;
  };
  return source;
}

Source open_path(const std::string& path, Console& console) {
  Source source = path == "-" ? Source::from_standard_input() : Source::from_file(path);
  return with_notes(stopping_on_interrupt(std::move(source)), console);
}

/// The setting holds the path of a piece file, or pieces with commas between them.
std::vector<drop::Piece> real_shapes(Console& console) {
  const std::string name = "SETTLE_PIECES";
  std::string setting = os::environment(name.c_str());
  if (setting.empty()) return {};
  if (!contains(setting, '=') && !os::exists(setting)) {
    throw InputError("there is no file " + quote(setting),
                     "name a piece file, or write pieces such as 2=###/..#,6=#/#", {name});
  }
  if (os::exists(setting)) return drop::read_pieces(open_path(setting, console)).pieces;
  std::replace(setting.begin(), setting.end(), ',', '\n');
  return drop::read_pieces(Source::from_text(setting, name)).pieces;
}

}  // namespace

NoteHandler notes_to(Console& console) {
  return [&console](const Note& note) { console.note(worded(note.text, note.diagnosis)); };
}

Source open_source(const Arguments& arguments, std::string_view flag, Console& console) {
  return open_path(arguments.get(flag, "-"), console);
}

Source open_board(const std::string& value, std::string_view name, Console& console,
                  const tilt::Legend& legend) {
  // No folder can be read as a board, but "." is more likely a slip than a board of one cell.
  const bool has_rows = contains(value, '/') && !value.ends_with('/');
  const bool is_path = os::exists(value) && !(os::is_folder(value) && has_rows);
  if (value == "-" || is_path) return open_path(value, console);
  if (tilt::is_written_board(value, legend)) {
    return with_notes(
        Source::from_text(value, name.starts_with('-') ? std::string(name) : "<argument>"),
        console);
  }
  try {
    return open_path(value, console);
  } catch (const InputError& error) {
    const bool could_be_cells =
        all_are(value, [](char symbol) { return is_letter(symbol) || contains("./", symbol); });
    if (!could_be_cells || !has_rows || os::exists(value)) throw;
    throw InputError(error.cause(), "if this is the board itself, put it on standard input",
                     error.place());
  }
}

Source open_board(const Arguments& arguments, std::string_view flag, Console& console) {
  return open_board(arguments.get(flag, "-"), flag, console, legend_of(arguments));
}

Source open_value(const Arguments& arguments, std::string_view flag, Console& console) {
  const std::string value = arguments.get(flag);
  if (value == "-" || value.starts_with('@')) {
    return open_path(value == "-" ? value : value.substr(1), console);
  }
  return with_notes(Source::from_text(value, std::string(flag)), console);
}

void check_standard_input(const Arguments& arguments, std::string_view main_input,
                          std::initializer_list<std::string_view> others) {
  std::string_view reader = arguments.get(main_input, "-") == "-" ? main_input : "";
  for (const std::string_view flag : others) {
    if (arguments.get(flag) != "-") continue;
    if (!reader.empty()) {
      throw InputError(formatted("{} and {} cannot both be standard input", reader, flag),
                       "name a file for one");
    }
    reader = flag;
  }
}

std::size_t threads_of(const Arguments& arguments) {
  return static_cast<std::size_t>(number(arguments, "--threads", 0, 1, 1'000'000));
}

std::uint64_t seed_of(const Arguments& arguments) { return number(arguments, kSeed.name, 1); }

Budget budget_of(const Arguments& arguments, Console& console, double default_timeout) {
  const double timeout = seconds(arguments, kTimeout.name, default_timeout);
  return {.max_memory = bytes(arguments, kMaxMemory.name, 0),
          .timeout_seconds = timeout,
          .threads = threads_of(arguments),
          .on_progress = [&console](const Progress& state) { console.progress(state); },
          .cancel = &os::interrupt_flag(),
          .seconds_spent = arguments.seconds_spent()};
}

void hold_to_time_budget(const Arguments& arguments) {
  if (arguments.has(kTimeout.name)) os::end_program_after(seconds(arguments, kTimeout.name, 0));
  os::catch_interrupts();
}

void hold_to_memory_budget(const Arguments& arguments) {
  if (!arguments.has(kMaxMemory.name)) return;
  // Above the budget, so that a search stops itself first and can say what it knows.
  constexpr std::uint64_t kBuffers = 3 << 20;
  const std::uint64_t budget = bytes(arguments, kMaxMemory.name, 0);
  const std::size_t threads = threads_of(arguments);
  os::limit_own_memory(
      budget + budget / 5 + kBuffers,
      std::min(threads != 0 ? threads : os::processor_count(), os::kMostThreads) - 1);
}

tilt::Legend legend_of(const Arguments& arguments) {
  return arguments.has(kLegend.name) ? tilt::parse_legend(arguments.get(kLegend.name))
                                     : tilt::Legend{};
}

CountOptions count_options_of(const Arguments& arguments,
                              std::optional<std::uint64_t> usual_modulus) {
  check_one_of(arguments, kExact.name, kModulus.name);
  if (arguments.has(kExact.name)) return {};
  if (arguments.has(kModulus.name)) return {number(arguments, kModulus.name, 0, 1, INT64_MAX)};
  return {usual_modulus};
}

tilt::Board board_of(const Arguments& arguments, Console& console, std::string_view flag) {
  const tilt::Legend legend = legend_of(arguments);
  return tilt::read_board(open_board(arguments, flag, console), legend);
}

drop::Setup setup_of(const Arguments& arguments, Console& console) {
  drop::Setup setup;
  setup.real_shapes = real_shapes(console);
  setup.plays_stand_ins = arguments.has(kStandIns.name);
  if (arguments.has(kPieces.name)) setup.base = named_set(arguments, console);
  for (const std::string& piece : arguments.all(kPiece.name)) {
    setup.pieces.push_back(drop::parse_piece(piece, "--piece"));
  }
  if (arguments.has(kWellSize.name)) setup.size = parse_size(arguments.get(kWellSize.name));
  return setup;
}

drop::Stack stack_of(const Arguments& arguments, std::string_view flag, Console& console) {
  return arguments.has(flag) ? drop::read_stack(open_board(arguments, flag, console))
                             : drop::Stack{};
}

drop::Problem problem_of(const Arguments& arguments, Console& console) {
  check_standard_input(arguments, "", {kQueue.name, kPieces.name, kStart.name, kTargetStack.name});
  Source queue = open_value(arguments, kQueue.name, console);
  drop::Problem problem = drop::read_queue(std::move(queue), setup_of(arguments, console));
  problem.start = stack_of(arguments, kStart.name, console);
  problem.target = stack_of(arguments, kTargetStack.name, console);
  return problem;
}

}  // namespace settle::cli
