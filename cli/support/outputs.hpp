// The files that a command is asked to write.
#pragma once

#include "support/command.hpp"

namespace settle::cli {

/// Throws InputError if an output cannot be written, or is one of the command's inputs. Call it
/// before any work.
void check_outputs(const Command& command, const Arguments& arguments);

/// Throws InputError if the file that `flag` names is among the `inputs`: for those that no
/// argument names itself.
void check_not_among(const std::vector<std::string>& inputs, const Arguments& arguments,
                     std::string_view flag);

/// Writes the file that a flag names, or standard output for "-". If that fails, the command still
/// prints its answer.
void save(const Arguments& arguments, std::string_view flag, std::string_view text,
          Console& console);

}  // namespace settle::cli
