// Turns the words of a command line into a command and its arguments.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/command.hpp"

namespace settle::cli {

struct Invocation {
  Command command;
  Arguments arguments;
};

/// `words` are those after the program's name. If they ask for the help or the version, it prints
/// that and gives nothing. Throws InputError.
std::optional<Invocation> parse(const std::vector<std::string>& words, Console& console);

}  // namespace settle::cli
