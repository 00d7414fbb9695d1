// The only file that sees CLI11.
#include "parser/parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <settle/settle.hpp>

#include "base/format.hpp"
#include "base/quote.hpp"

namespace settle::cli {
namespace {

std::string full_name(const Command& command) {
  return command.game.empty() ? std::string(command.name)
                              : formatted("{} {}", command.game, command.name);
}

std::string overview(const std::vector<Command>& commands, std::string_view game) {
  std::string list;
  std::string examples;
  for (const Command& command : commands) {
    if (!game.empty() && command.game != game) continue;
    list += formatted("  {:<15}{}\n", full_name(command), command.summary);
    examples += formatted("  {}\n", command.example);
  }
  return formatted(
      "{}\n\nUsage: settle COMMAND [OPTIONS]\n       settle COMMAND --help\n       settle "
      "--version\n\nCommands:\n{}\nExamples:\n{}\n"
      "Exit status: 0 an answer, 1 the answer is no, 2 bad input or usage, 3 out of memory or "
      "time.\n",
      kSummary, list, examples);
}

std::vector<std::string> choices_in(std::string_view value) {
  return value.find('|') == std::string_view::npos || value[0] < 'a'
             ? std::vector<std::string>{}
             : CLI::detail::split(std::string(value), '|');
}

CLI::Option* declare(CLI::App& app, const Flag& flag) {
  if (flag.value.empty() && flag.name.starts_with('-')) {
    return app.add_flag(std::string(flag.name))
        ->description(std::string(flag.help))
        ->disable_flag_override();
  }
  CLI::Option* option = app.add_option(std::string(flag.name))->description(std::string(flag.help));
  option->type_name(std::string(flag.value))->required(flag.use == Flag::Use::kRequired);
  if (flag.use == Flag::Use::kRepeated) option->take_all();
  if (flag.use == Flag::Use::kRepeated && !flag.name.starts_with('-')) {
    option->expected(1, -1)->allow_extra_args();
  }
  if (auto choices = choices_in(flag.value); !choices.empty()) {
    option->check(CLI::IsMember(std::move(choices)).description(""));
  }
  return option;
}

/// Only the chosen command is declared, which keeps start-up short.
Invocation parse_flags(const Command& command, std::span<const char* const> words,
                       Console& console) {
  Invocation invocation{&command, {}};
  // What follows "--" is another program's, and is passed on untouched.
  if (std::any_of(command.flags.begin(), command.flags.end(),
                  [](const Flag& flag) { return flag.name == "COMMAND"; })) {
    const auto dashes = std::find(words.begin(), words.end(), std::string_view("--"));
    if (dashes != words.end() && dashes + 1 != words.end()) {
      invocation.arguments.set("COMMAND", {dashes + 1, words.end()});
    }
    words = {words.begin(), dashes};
  }
  CLI::App app(std::string(command.summary), "settle " + full_name(command));
  app.allow_windows_style_options(false);
  app.footer("Example:\n  " + std::string(command.example));
  std::vector<const CLI::Option*> options;
  for (const Flag& flag : command.flags) options.push_back(declare(app, flag));
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    console.write(app.help());
    return {};
  } catch (const CLI::ParseError& error) {
    throw InputError(escape(error.what()), "see 'settle " + full_name(command) + " --help'");
  }
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (options[i]->count() == 0) continue;
    if (command.flags[i].name == "COMMAND") {
      throw InputError("the command to check must come after --", "as in: -- python3 solution.py");
    }
    invocation.arguments.set(command.flags[i].name, options[i]->results());
  }
  return invocation;
}

[[noreturn]] void fail_without_command(const std::vector<Command>& commands, std::string_view game,
                                       std::string_view name) {
  std::string names;
  for (const Command& command : commands) {
    if (game.empty() || command.game == game) {
      names += (names.empty() ? "" : ", ") + full_name(command);
    }
  }
  throw InputError(name.empty() ? "a command is needed" : "there is no command " + quote(name),
                   "choose from " + names + "; see 'settle --help'");
}

}  // namespace

Invocation parse(const std::vector<Command>& commands, std::span<const char* const> words,
                 Console& console) {
  // The flags that every command takes may also come before its name.
  std::vector<const char*> flags;
  std::size_t next = 1;
  const auto take_word = [&]() -> std::string_view {
    for (; next < words.size(); flags.push_back(words[next++])) {
      const std::string_view word = words[next];
      if (word == "--threads" && next + 1 < words.size()) {
        flags.push_back(words[next++]);
      } else if (word != "--json" && !word.starts_with("--threads=")) {
        return words[next++];
      }
    }
    return {};
  };
  std::string_view name = take_word();
  const bool is_game = std::any_of(commands.begin(), commands.end(),
                                   [&](const Command& command) { return command.game == name; });
  const std::string_view game = is_game ? name : "";
  if (!game.empty()) name = take_word();
  for (const Command& command : commands) {
    if (command.game != game || command.name != name) continue;
    flags.insert(flags.end(), words.begin() + static_cast<std::ptrdiff_t>(next), words.end());
    return parse_flags(command, flags, console);
  }
  if (name == "--version") {
    console.write(formatted("settle {} ({} kernels)\n", version(), cpu_kernels()));
  } else if (name == "--help" || name == "-h" || name == "help") {
    console.write(overview(commands, game));
  } else {
    fail_without_command(commands, game, name);
  }
  return {};
}

}  // namespace settle::cli
