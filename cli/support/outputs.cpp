#include "support/outputs.hpp"

#include <settle/error.hpp>

#include "base/format.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "os/streams.hpp"
#include "support/advice.hpp"
#include "support/flags.hpp"

namespace settle::cli {
namespace {

bool names_a_file(const Arguments& arguments, const Option& output) {
  return arguments.has(output) && arguments.get(output) != kStandardStream;
}

[[noreturn]] void refuse_output(const Arguments& arguments, const Option& output) {
  throw InputError(
      formatted("{} would replace this file, which the command reads", spelling_of(output)),
      "name another", {arguments.get(output)});
}

/// Any value may be the name of a file. Taking them all keeps a new flag safe without anyone having
/// to think of it.
std::vector<std::string> possible_inputs(const std::vector<Option>& flags,
                                         const Arguments& arguments) {
  std::vector<std::string> paths{os::environment(kRealShapesVariable)};
  for (const Option& flag : flags) {
    if (!flag.takes_value() || flag.kind == Option::Kind::kOutput) continue;
    for (const std::string& value : arguments.all(flag)) {
      paths.push_back(value);
      if (value.starts_with('@')) paths.push_back(value.substr(1));
    }
  }
  return paths;
}

void check_output(const Option& output, const std::vector<Option>& flags,
                  const Arguments& arguments) {
  const std::string path = arguments.get(output);
  // If the name is forgotten, the next flag is taken for it.
  if (path.empty() || path.starts_with("--")) {
    throw InputError(formatted("{} needs the name of a file", spelling_of(output)));
  }
  if (os::is_standard_input(path)) refuse_output(arguments, output);
  check_not_among(possible_inputs(flags, arguments), arguments, output);
  os::check_writable(path);
}

}  // namespace

void check_not_among(const std::vector<std::string>& inputs, const Arguments& arguments,
                     const Option& output) {
  if (!names_a_file(arguments, output)) return;
  for (const std::string& input : inputs) {
    if (os::is_same_file(arguments.get(output), input)) refuse_output(arguments, output);
  }
}

void check_outputs(const std::vector<Option>& flags, const Arguments& arguments) {
  std::map<std::string, std::string> flags_by_path;
  for (const Option& flag : flags) {
    if (flag.kind != Option::Kind::kOutput || !names_a_file(arguments, flag)) continue;
    check_output(flag, flags, arguments);

    const std::string path = arguments.get(flag);
    // Two outputs may share a device, such as /dev/null.
    if (path.starts_with("/dev/")) continue;
    const auto [earlier, is_new] =
        flags_by_path.emplace(os::absolute_path(path), spelling_of(flag));
    if (!is_new) {
      throw InputError(
          formatted("{} and {} name the same file", earlier->second, spelling_of(flag)), {},
          {path});
    }
  }
}

void save(const Arguments& arguments, const Option& output, std::string_view text,
          Console& console) {
  if (!names_a_file(arguments, output)) {
    console.write(text);
    return;
  }
  // The file may be standard output by another name, so what is pending goes first.
  console.flush();
  try {
    os::write_file(arguments.get(output), text);
  } catch (const InputError& error) {
    console.fail(worded(error));
  }
}

}  // namespace settle::cli
