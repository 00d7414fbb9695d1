// The flags of a command, and what was typed for them.
//
// A flag is an Option. Those that set something in the library are the library's own, from
// settle/options.hpp. The program declares only those that name its inputs and outputs, or choose
// what it asks and prints. A name in capitals, such as "BOARD", is a positional argument.
#pragma once

#include <chrono>
#include <map>
#include <settle/option.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace settle::cli {

/// The value that stands for standard input or standard output.
inline constexpr std::string_view kStandardStream = "-";

bool is_positional(const Option& flag);
/// Such as "--moves" or "BOARD".
std::string spelling_of(const Option& flag);
/// For a toggle: the flag that turns it off, such as "--no-hold".
std::string spelling_when_off(const Option& flag);
/// What the help shows after the flag, such as "N" or "board|load".
std::string placeholder_of(const Option& flag);
/// The same flag, for a command where it means something more particular.
Option with_help(Option flag, std::string_view help);

/// A flag is looked up by its constant and never by a string, so a misspelt one does not compile.
class Arguments {
 public:
  /// A switch or a toggle has the one value OptionValue::kOn or kOff.
  void set(const Option& flag, std::vector<std::string> values);

  bool has(const Option& flag) const { return values_.contains(flag.name); }
  std::vector<std::string> all(const Option& flag) const;
  std::string get(const Option& flag, std::string_view fallback = {}) const;

  /// Throws InputError if both flags were given.
  void check_not_both(const Option& one, const Option& other) const;
  /// Throws InputError unless exactly one of them was given.
  void check_one_of(const Option& one, const Option& other) const;

  /// The time since the command began, which is when its --timeout starts.
  double seconds_spent() const;

 private:
  std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now();
  std::map<std::string_view, std::vector<std::string>> values_;
};

}  // namespace settle::cli
