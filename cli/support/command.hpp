// Commands are described as data, so that one table gives the parser, the help, the manual page and
// the completion.
#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/console.hpp"

namespace settle::cli {

/// The exit status.
enum class Status { kAnswer = 0, kNo = 1, kBadInput = 2, kOutOfBudget = 3 };

struct Flag {
  /// Such as "--moves", or "BOARD" for a positional argument.
  std::string_view name;
  /// What follows it, such as "N" or "board|load". Empty for a switch.
  std::string_view value;
  std::string_view help;
  /// An output is optional, and names a file to write, or with "-" standard output.
  enum class Use { kOptional, kRequired, kRepeated, kOutput } use = Use::kOptional;
};

/// What was typed, by the name of the flag. A switch has one empty value.
class Arguments {
 public:
  void set(std::string_view name, std::vector<std::string> values) {
    values_[name] = std::move(values);
  }

  bool has(std::string_view name) const { return values_.contains(name); }
  std::vector<std::string> all(std::string_view name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>{};
  }
  std::string get(std::string_view name, std::string_view fallback = {}) const {
    return has(name) ? values_.at(name).back() : std::string(fallback);
  }
  /// Since the command began, which is when its --timeout starts.
  double seconds_spent() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - begun_).count();
  }

 private:
  std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now();
  std::map<std::string_view, std::vector<std::string>> values_;
};

struct Command {
  /// Such as "tilt", or empty for a command of its own.
  std::string_view game;
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  std::vector<Flag> flags;
  Status (*run)(const Arguments&, Console&);
};

Command tilt_run();
Command tilt_count();
Command tilt_starts();
Command tilt_solve();
Command tilt_graph();
Command tilt_generate();
Command tilt_census();
Command drop_run();
Command drop_count();
Command drop_solve();
Command drop_pieces();
Command drop_infer();
Command pc_percent();
Command pc_path();
Command pc_minimals();
Command pc_solve();
Command pc_cover();
Command fumen_decode();
Command fumen_encode();
Command grade();
Command assignment();
Command cases();
Command check();
Command driver();

/// In the order of the help.
std::vector<Command> all_commands();

inline constexpr std::string_view kSummary =
    "Exact answers for gravity puzzles on a grid, forwards and backwards";

}  // namespace settle::cli
