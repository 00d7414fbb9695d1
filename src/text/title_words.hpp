// Lines of nothing but letters. Above a board, such a line may be a title or a row of colours.
// The grid reader goes by these tests, so a printer must too if its boards are to read back.
#pragma once

#include <string_view>

namespace settle {

/// Whether the line is one of a short, fixed list of labels such as "Input", in any letter case.
bool is_label_word(std::string_view line);

enum class WordLikeness {
  /// The line is never a title on its own: "GB", "Xooo", "ab.c".
  kNone,
  /// The line has four to forty letters, and at least three different ones: "abcd", "LEVEL".
  kPerhaps,
  /// The line is a label, or is such a word with only its first letter a capital: "input", "Level".
  kPlainly,
};

WordLikeness word_likeness(std::string_view line);

}  // namespace settle
