// Comparing an output with an answer, when white space need not match.
#pragma once

#include <string>
#include <string_view>

#include "settle/judge.hpp"

namespace settle::judge {

/// The text with '\n' between its lines, no white space at the end of a line, and no line end or
/// blank line after the last.
std::string normalise_lines(std::string_view text);

/// Whether the two are equal once their lines are normalised.
bool same_lines(std::string_view left, std::string_view right);

/// Whether the two have the same words, in either letter case.
bool same_tokens(std::string_view left, std::string_view right);

enum class Match {
  kAccepted,
  /// The comparison is exact, and only line ends or trailing white space differ.
  kOnlyLineEndsDiffer,
  kDifferent
};

Match compare(std::string_view output, std::string_view answer, Comparison comparison);

}  // namespace settle::judge
