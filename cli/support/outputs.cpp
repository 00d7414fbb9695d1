#include "support/outputs.hpp"

#include <settle/error.hpp>

#include "base/format.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "os/streams.hpp"
#include "support/advice.hpp"

namespace settle::cli {
namespace {

bool names_a_file(const Arguments& arguments, std::string_view flag) {
  return arguments.get(flag, "-") != "-";
}

[[noreturn]] void refuse_output(const Arguments& arguments, std::string_view flag) {
  throw InputError(formatted("{} would replace this file, which the command reads", flag),
                   "name another", {arguments.get(flag)});
}

/// Any value may be the name of a file. Taking them all keeps a new flag safe without anyone having
/// to think of it.
std::vector<std::string> possible_inputs(const Command& command, const Arguments& arguments) {
  std::vector<std::string> paths{os::environment("SETTLE_PIECES")};
  for (const Flag& flag : command.flags) {
    if (flag.use == Flag::Use::kOutput) continue;
    for (const std::string& value : arguments.all(flag.name)) {
      paths.push_back(value);
      if (value.starts_with('@')) paths.push_back(value.substr(1));
    }
  }
  return paths;
}

}  // namespace

void check_not_among(const std::vector<std::string>& inputs, const Arguments& arguments,
                     std::string_view flag) {
  if (!names_a_file(arguments, flag)) return;
  for (const std::string& input : inputs) {
    if (os::is_same_file(arguments.get(flag), input)) refuse_output(arguments, flag);
  }
}

void check_outputs(const Command& command, const Arguments& arguments) {
  std::map<std::string, std::string_view> flags_by_path;
  for (const Flag& flag : command.flags) {
    if (flag.use != Flag::Use::kOutput || !names_a_file(arguments, flag.name)) continue;
    const std::string path = arguments.get(flag.name);
    if (path.empty() || path.starts_with("--")) {
      throw InputError(formatted("{} needs the name of a file", flag.name));
    }
    if (os::is_standard_input(path)) refuse_output(arguments, flag.name);
    check_not_among(possible_inputs(command, arguments), arguments, flag.name);
    os::check_writable(path);
    if (path.starts_with("/dev/")) continue;
    const auto [earlier, is_new] = flags_by_path.emplace(os::absolute_path(path), flag.name);
    if (!is_new) {
      throw InputError(formatted("{} and {} name the same file", earlier->second, flag.name), {},
                       {path});
    }
  }
}

void save(const Arguments& arguments, std::string_view flag, std::string_view text,
          Console& console) {
  if (!names_a_file(arguments, flag)) return console.write(text);
  // The file may be standard output by another name.
  console.flush();
  try {
    os::write_file(arguments.get(flag), text);
  } catch (const InputError& error) {
    console.fail(worded(error));
  }
}

}  // namespace settle::cli
