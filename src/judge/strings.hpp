// Small operations on text that several parts of the judge share.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace settle::judge {

bool has_substring(std::string_view text, std::string_view part);

/// Replaces every `old`, which must not be empty.
std::string replaced(std::string text, std::string_view old, std::string_view value);

/// Everything before the first line end of any kind.
std::string first_line_of(std::string_view text);

/// The lines without their '\n'. The last one need not have it.
std::vector<std::string_view> split_lines(std::string_view text);

/// The number of '\n' in the text.
std::size_t count_lines(std::string_view text);

}  // namespace settle::judge
