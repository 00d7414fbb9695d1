#pragma once

#include <span>
#include <vector>

#include "support/command.hpp"

namespace settle::cli {

struct Invocation {
  /// Null if the help or the version was asked for, and has been printed.
  const Command* command = nullptr;
  Arguments arguments;
};

/// `words` start with the program's name. Throws InputError.
Invocation parse(const std::vector<Command>& commands, std::span<const char* const> words,
                 Console& console);

}  // namespace settle::cli
