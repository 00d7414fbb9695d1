
#include <cstdlib>
#include <exception>
#include <new>
#include <settle/settle.hpp>

#include "os/signals.hpp"
#include "os/streams.hpp"
#include "parser/parser.hpp"
#include "support/advice.hpp"
#include "support/flags.hpp"
#include "support/outputs.hpp"

#ifndef SETTLE_BOOST_INTEGERS
#include <gmp.h>
#endif

namespace settle::cli {
namespace {

constexpr std::string_view kOutOfMemory = "settle: error: out of memory\n";

/// GMP cannot pass an exception on, and by itself would abort.
void exit_cleanly_if_gmp_runs_out() {
#ifndef SETTLE_BOOST_INTEGERS
  constexpr auto kResize = [](void* old_block, std::size_t /*old_bytes*/, std::size_t bytes) {
    if (void* block = std::realloc(old_block, bytes)) return block;
    os::write_all(os::Stream::kErrors, kOutOfMemory);
    std::_Exit(static_cast<int>(Status::kOutOfBudget));
  };
  mp_set_memory_functions([](std::size_t bytes) { return decltype(kResize)()(nullptr, 0, bytes); },
                          kResize, nullptr);
#endif
}

Status run(std::span<const char* const> words, Console& console) {
  const std::vector<Command> commands = all_commands();
  const Invocation invocation = parse(commands, words, console);
  if (invocation.command == nullptr) return Status::kAnswer;
  cpu_kernels();  // A bad SETTLE_CPU is reported whether or not this command would have used a
                  // kernel.
  hold_to_time_budget(invocation.arguments);
  hold_to_memory_budget(invocation.arguments);
  check_outputs(*invocation.command, invocation.arguments);
  const Status status = invocation.command->run(invocation.arguments, console);
  return console.has_failed() ? Status::kBadInput : status;
}

Status run_and_report(std::span<const char* const> words, Console& console) {
  try {
    return run(words, console);
  } catch (const InputError& error) {
    console.error(worded(error));
  } catch (const SearchStopped& stopped) {
    console.error(worded(stopped));
    return Status::kOutOfBudget;
  } catch (const std::bad_alloc&) {
    os::write_all(os::Stream::kErrors, kOutOfMemory);
    return Status::kOutOfBudget;
  }
  return Status::kBadInput;
}

}  // namespace
}  // namespace settle::cli

int main(int argc, char** argv) {
  using settle::cli::Status;
  namespace os = settle::os;
  os::ignore_write_signals();
  settle::cli::exit_cleanly_if_gmp_runs_out();
  try {
    settle::cli::Console console;
    const std::vector<std::string> arguments = os::arguments_of(argc, argv);
    std::vector<const char*> words(arguments.size());
    std::transform(arguments.begin(), arguments.end(), words.begin(),
                   [](const std::string& word) { return word.c_str(); });
    const Status status = settle::cli::run_and_report(words, console);
    console.flush();
    return static_cast<int>(status);
  } catch (const std::exception& error) {
    for (const char* part : {"settle: error: ", error.what(), "\n"}) {
      os::write_all(os::Stream::kErrors, part);
    }
    return static_cast<int>(Status::kBadInput);
  }
}
