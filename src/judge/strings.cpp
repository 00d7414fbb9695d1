// Small operations on text that several parts of the judge share.
#include "judge/strings.hpp"

#include <algorithm>
#include <cassert>

namespace settle::judge {

bool has_substring(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string replaced(std::string text, std::string_view old, std::string_view value) {
  assert(!old.empty());
  std::size_t at = text.find(old);
  while (at != std::string::npos) {
    text.replace(at, old.size(), value);
    at = text.find(old, at + value.size());
  }
  return text;
}

std::string first_line_of(std::string_view text) {
  return std::string(text.substr(0, text.find_first_of("\r\n")));
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    lines.push_back(line);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

std::size_t count_lines(std::string_view text) {
  return static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
}

}  // namespace settle::judge
