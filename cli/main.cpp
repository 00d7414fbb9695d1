
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <exception>
#include <new>
#include <settle/settle.hpp>

#include "parser/parser.hpp"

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
    write_all(STDERR_FILENO, kOutOfMemory);
    _exit(static_cast<int>(Status::kBadInput));
  };
  mp_set_memory_functions([](std::size_t bytes) { return decltype(kResize)()(nullptr, 0, bytes); }, kResize, nullptr);
#endif
}

Status run(std::span<const char* const> words, Console& console) {
  const std::vector<Command> commands = all_commands();
  const Invocation invocation = parse(commands, words, console);
  if (invocation.command == nullptr) return Status::kAnswer;
  cpu_kernels();  // A bad SETTLE_CPU is reported whether or not this command would have used a kernel.
  return invocation.command->run(invocation.arguments, console);
}

Status run_and_report(std::span<const char* const> words, Console& console) {
  try {
    return run(words, console);
  } catch (const InputError& error) {
    console.error(error.place().source.empty() ? "settle: " + std::string(error.what()) : error.what());
  } catch (const SearchStopped& stopped) {
    console.report_stop(stopped);
    return Status::kOutOfBudget;
  } catch (const std::bad_alloc&) {
    write_all(STDERR_FILENO, kOutOfMemory);
  }
  return Status::kBadInput;
}

}  // namespace
}  // namespace settle::cli

int main(int argc, char** argv) {
  using settle::cli::Status;
  // A closed pipe and a full quota become failed writes, which are reported like any other.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  settle::cli::exit_cleanly_if_gmp_runs_out();
  try {
    settle::cli::Console console;
    const Status status = settle::cli::run_and_report({argv, static_cast<std::size_t>(argc)}, console);
    console.flush();
    return static_cast<int>(status);
  } catch (const std::exception& error) {
    for (const char* part : {"settle: error: ", error.what(), "\n"}) settle::cli::write_all(STDERR_FILENO, part);
    return static_cast<int>(Status::kBadInput);
  }
}
