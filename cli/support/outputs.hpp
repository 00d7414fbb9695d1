// The files that a command is asked to write. None may replace a file that the command reads.
#pragma once

#include "output/console.hpp"
#include "support/arguments.hpp"

namespace settle::cli {

/// Throws InputError if an output cannot be written, or is one of the command's inputs. Call it
/// before any work.
void check_outputs(const std::vector<Option>& flags, const Arguments& arguments);

/// Throws InputError if the file that `output` names is among the `inputs`. It is for inputs that
/// no argument names by itself, such as the files in a folder.
void check_not_among(const std::vector<std::string>& inputs, const Arguments& arguments,
                     const Option& output);

/// Writes the file that `output` names, or standard output for "-". If that fails, the command
/// still prints its answer.
void save(const Arguments& arguments, const Option& output, std::string_view text,
          Console& console);

}  // namespace settle::cli
