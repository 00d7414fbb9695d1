// The ways that a file may have been saved, none of which may change an answer.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace settle {

/// A table of inputs, each with what is expected of it.
using Pairs = std::initializer_list<std::pair<std::string, std::string>>;

/// The text with every `from` replaced by `to`.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

/// Encodes ASCII as UTF-16 if `unit` is 2, or as UTF-32 if it is 4, without a byte order mark.
inline std::string widened(std::string_view text, std::size_t unit, bool big_endian) {
  const std::string zeros(unit - 1, '\0');
  std::string bytes;
  for (const char symbol : text) bytes += big_endian ? zeros + symbol : symbol + zeros;
  return bytes;
}

/// Many savings of `text`, which must be ASCII and end in a line end.
inline std::vector<std::string> savings(const std::string& text) {
  return {
      // Other line ends, and what may come before them.
      replaced(text, "\n", "\r\n"),
      replaced(text, "\n", "\r"),
      replaced(text, "\n", "\u2028"),
      replaced(text, "\n", "\n\n"),
      replaced(text, "\n", "  \n"),
      replaced(text, "\n", "\u00A0\n"),
      replaced(text, "\n", "\xA0\n"),
      replaced(text, "\n", ",\n"),
      // Other starts and ends.
      "\t " + replaced(text, "\n", "\n\t "),
      "\n\n" + text,
      text.substr(0, text.size() - 1),
      text + "\x1A",
      // Other encodings.
      "\uFEFF" + text,
      "\xFF\xFE" + widened(text, 2, /*big_endian=*/false),
      "\xFE\xFF" + widened(text, 2, /*big_endian=*/true),
      widened(text, 2, /*big_endian=*/false),
      std::string("\xFF\xFE\0\0", 4) + widened(text, 4, /*big_endian=*/false),
      // Titles.
      "Sample input 1:\n" + text,
      "Input\n" + text,
      "입력 예시\n\n" + text,
  };
}

}  // namespace settle
