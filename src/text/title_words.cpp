// The list of labels, and the test for a word.
#include "text/title_words.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>

#include "base/ascii.hpp"

namespace settle {

bool is_label_word(std::string_view line) {
  // docs/input.md gives the same list.
  constexpr std::array<std::string_view, 14> kLabels{
      "board", "case", "data",   "example", "game",  "goal",   "grid",
      "input", "map",  "puzzle", "sample",  "start", "target", "test"};
  return std::any_of(kLabels.begin(), kLabels.end(),
                     [&](std::string_view label) { return same_ignoring_case(label, line); });
}

WordLikeness word_likeness(std::string_view line) {
  constexpr std::size_t kShortest = 4;
  constexpr std::size_t kLongest = 40;
  constexpr std::size_t kFewestDifferent = 3;
  if (is_label_word(line)) return WordLikeness::kPlainly;

  if (line.size() < kShortest || line.size() > kLongest || !all_are(line, is_letter)) {
    return WordLikeness::kNone;
  }
  if (std::set<char>(line.begin(), line.end()).size() < kFewestDifferent) {
    return WordLikeness::kNone;
  }

  const bool is_capitalised = is_upper(line[0]) && all_are(line.substr(1), is_lower);
  return is_capitalised ? WordLikeness::kPlainly : WordLikeness::kPerhaps;
}

}  // namespace settle
