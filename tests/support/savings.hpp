// The ways that a file may have been saved.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace settle {

using Pairs = std::initializer_list<std::pair<std::string, std::string>>;

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

/// `text` must be ASCII.
inline std::string widened(std::string_view text, std::size_t unit, bool big_endian) {
  std::string bytes;
  for (const char symbol : text) {
    bytes +=
        big_endian ? std::string(unit - 1, '\0') + symbol : symbol + std::string(unit - 1, '\0');
  }
  return bytes;
}

inline std::vector<std::string> savings(const std::string& text) {
  return {replaced(text, "\n", "\r\n"),
          replaced(text, "\n", "\r"),
          replaced(text, "\n", "\u2028"),
          replaced(text, "\n", "\n\n"),
          replaced(text, "\n", "  \n"),
          replaced(text, "\n", "\u00A0\n"),
          replaced(text, "\n", "\xA0\n"),
          replaced(text, "\n", ",\n"),
          "\t " + replaced(text, "\n", "\n\t "),
          "\n\n" + text,
          text.substr(0, text.size() - 1),
          "\uFEFF" + text,
          text + "\x1A",
          "\xFF\xFE" + widened(text, 2, false),
          "\xFE\xFF" + widened(text, 2, true),
          widened(text, 2, false),
          std::string("\xFF\xFE\0\0", 4) + widened(text, 4, false),
          "Sample input 1:\n" + text,
          "Input\n" + text,
          "입력 예시\n\n" + text};
}

}  // namespace settle
