// Prints perfect clears as pictures, fumens, CSV or JSON.
#pragma once

#include "support/answers.hpp"

namespace settle::cli {

inline constexpr std::string_view kPictures = "pictures";
inline constexpr std::string_view kFumens = "fumen";
inline constexpr std::string_view kCsv = "csv";

inline constexpr Option kPrintSolutions{.name = "print",
                                        .kind = Option::Kind::kChoice,
                                        .help = "What to print (default: pictures)",
                                        .choices = [] {
                                          return Choices{kPictures, kFumens};
                                        }};

/// Throws InputError if fumens are asked for, and the question's well or pieces have none. That
/// spares a search whose answer could not be printed.
void check_printable(const pc::Question& question, const Arguments& arguments);
/// Throws the same if the fumen is empty, as it is for a field that is too tall for one.
const std::string& required_fumen(const std::string& fumen);

/// Adds the members "solved" and "total".
void add_chance(JsonLine& line, const pc::Chance& chance);

/// The answer of `path` or `minimals`.
struct SolutionList {
  const pc::Solutions& solutions;
  const pc::Chance& chance;
  /// How the line above the pictures starts, such as "16 solutions".
  std::string heading;
  /// Adds what the heading says to the JSON.
  std::function<void(JsonLine&)> add_heading;
};

/// Prints it as --print, --svg and --json ask.
void print_solutions(const SolutionList& list, const Arguments& arguments, Console& console);

}  // namespace settle::cli
