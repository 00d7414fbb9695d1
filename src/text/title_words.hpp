#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "base/ascii.hpp"

namespace settle {

/// How surely a line is a word, rather than a row of colours. Readers go by it, so printers must
/// too.
enum class WordLikeness { kNone, kPerhaps, kPlainly };

inline WordLikeness word_likeness(std::string_view line) {
  constexpr std::array<std::string_view, 14> kCommonTitles{
      "board", "case", "data",   "example", "game",  "goal",   "grid",
      "input", "map",  "puzzle", "sample",  "start", "target", "test"};
  const auto is_this = [&](std::string_view title) { return same_ignoring_case(title, line); };
  if (std::any_of(kCommonTitles.begin(), kCommonTitles.end(), is_this)) {
    return WordLikeness::kPlainly;
  }
  const auto is_vowel = [](char letter) { return contains("AEIOUY", to_upper(letter)); };
  if (line.size() < 4 || line.size() > 40 || !all_are(line, is_letter)) return WordLikeness::kNone;
  if (!any_is(line, is_vowel) || all_are(line, is_vowel)) return WordLikeness::kNone;
  return is_upper(line[0]) && all_are(line.substr(1), is_lower) ? WordLikeness::kPlainly
                                                                : WordLikeness::kPerhaps;
}

}  // namespace settle
