// A comment is also free text, so whatever is no known option is passed over without an error.
#include "pc/io/comment_options.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

#include "base/ascii.hpp"

namespace settle::pc {
namespace {

/// Whether what is attached to an option is its value, as in "-c4" and "-Havoid". In "-cover" and
/// "-pc" it is only the rest of a word.
bool is_attached_value(const std::string& rest) {
  assert(!rest.empty());
  constexpr std::string_view kStartsOfValues = "0123456789*[@";
  constexpr std::array<std::string_view, 6> kValues{"avoid",    "use",  "hard",
                                                    "harddrop", "soft", "softdrop"};
  return contains(kStartsOfValues, rest[0]) ||
         std::find(kValues.begin(), kValues.end(), rest) != kValues.end();
}

}  // namespace

CommentLine::CommentLine(std::string_view comment) {
  constexpr std::string_view kBlanks = " \t\r\n";
  std::size_t start = comment.find_first_not_of(kBlanks);
  while (start != std::string_view::npos) {
    const std::size_t end = std::min(comment.find_first_of(kBlanks, start), comment.size());
    words_.emplace_back(comment.substr(start, end - start));
    start = comment.find_first_not_of(kBlanks, end);
  }
}

std::optional<std::string> CommentLine::value_of(char letter, const std::string& name) const {
  const std::array spellings{std::string{'-', letter}, '-' + name, "--" + name};
  for (std::size_t index = 0; index < words_.size(); ++index) {
    for (const std::string& option : spellings) {
      if (!words_[index].starts_with(option)) continue;
      if (words_[index] == option) return joined_from(index + 1);

      const std::string rest = joined_from(index).substr(option.size());
      if (rest.starts_with('=')) return rest.substr(1);
      if (is_attached_value(rest)) return rest;
    }
  }
  return std::nullopt;
}

CommentOptions CommentLine::options() const {
  return {.hold = value_of('H', "hold"),
          .drop = value_of('d', "drop"),
          .kicks = value_of('K', "kicks"),
          .pattern = value_of('p', "patterns")};
}

std::string CommentLine::joined_from(std::size_t index) const {
  std::string value;
  for (; index < words_.size(); ++index) {
    value += words_[index];
    if (!value.ends_with(',')) break;
  }
  return value;
}

}  // namespace settle::pc
