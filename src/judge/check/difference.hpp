// Showing what a program printed, and how that differs from the answer.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "settle/judge.hpp"

namespace settle::judge {

using Lines = std::vector<std::string>;

enum class LineEnds { kTrimmed, kShown };

/// The lines of a text, cut to `longest` bytes. They are escaped, since a program may print
/// anything.
Lines printable_lines(std::string_view text, std::size_t longest,
                      LineEnds ends = LineEnds::kTrimmed);

/// The answer and the output side by side, or nothing if that would not help:
///
///     line  expected    actual
///       19  1100000000  1100000000
///       20  0110000000  0100000000  <- ..^.......
std::string difference_table(const std::string& answer, const Outcome& outcome,
                             const TextStyle& style);

}  // namespace settle::judge
