#include "pc/io/remarks.hpp"

#include <array>

#include "base/ascii.hpp"
#include "base/quote.hpp"

namespace settle::pc {
namespace {

using Words = std::vector<std::string>;

/// The runs of digits and the runs of letters, in capitals. Bytes past ASCII count as letters.
Words numbers_and_words(std::string_view text) {
  const auto is_of_word = [](char symbol) { return is_letter(symbol) || (symbol & 0x80) != 0; };
  Words words;
  char previous = ' ';
  for (const char symbol : text) {
    const bool goes_on = is_digit(symbol) ? is_digit(previous) : is_of_word(previous);
    previous = symbol;
    if (!is_digit(symbol) && !is_of_word(symbol)) continue;
    if (!goes_on) words.emplace_back();
    words.back() += to_upper(symbol);
  }
  return words;
}

std::optional<std::size_t> as_height(const std::string& word) {
  constexpr std::array<std::string_view, 8> kNumbers{"ONE",  "TWO", "THREE", "FOUR",
                                                     "FIVE", "SIX", "SEVEN", "EIGHT"};
  const auto* named = std::find(kNumbers.begin(), kNumbers.end(), word);
  if (named != kNumbers.end()) return static_cast<std::size_t>(named - kNumbers.begin()) + 1;
  const std::uint64_t number = parse_natural(word).value_or(0);
  if (number == 0 || number > kMaxLines) return std::nullopt;
  return static_cast<std::size_t>(number);
}

/// The last four are Japanese and Korean, which run a unit together with the next word.
bool is_unit_of_rows(const std::string& word) {
  constexpr std::array<std::string_view, 8> kUnits{"L",   "LINE", "LINES", "LINER",
                                                   "ROW", "ROWS", "HIGH",  "TALL"};
  constexpr std::array<std::string_view, 4> kStarts{"ライン", "段", "줄", "라인"};
  return std::count(kUnits.begin(), kUnits.end(), word) != 0 ||
         std::any_of(kStarts.begin(), kStarts.end(),
                     [&](std::string_view unit) { return word.starts_with(unit); });
}

std::optional<std::size_t> height_spoken_of(std::string_view text) {
  constexpr std::array<std::string_view, 7> kLabels{"LINE", "LINES", "ROWS", "HEIGHT",
                                                    "H",    "CLEAR", "C"};
  const Words words = numbers_and_words(text);
  for (std::size_t index = 0; index + 1 < words.size(); ++index) {
    const std::string& word = words[index];
    const std::string& next = words[index + 1];
    if (as_height(word) && is_unit_of_rows(next)) return as_height(word);
    const bool is_label = std::count(kLabels.begin(), kLabels.end(), word) != 0;
    if (is_label && as_height(next)) return as_height(next);
  }
  return std::nullopt;
}

Words split_at_spaces(std::string_view text) {
  Words words;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(" \t\r\n"), text.size());
    if (end != 0) words.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return words;
}

/// The word at `index`, and any after it that a comma joins on, as in "T, *p4".
std::string value_at(const Words& words, std::size_t index) {
  std::string value;
  for (; index < words.size() && (value.empty() || value.ends_with(',')); ++index) {
    value += words[index];
  }
  return value;
}

/// Whether what follows an option's name at once is its value, as in "-c4" and "-Havoid", and not
/// more of a word.
bool is_attached_value(const std::string& rest) {
  constexpr std::array<std::string_view, 6> kWords{"avoid",    "use",  "hard",
                                                   "harddrop", "soft", "softdrop"};
  return contains("0123456789*[@", rest[0]) || std::count(kWords.begin(), kWords.end(), rest) != 0;
}

/// The first value that is given for an option.
std::optional<std::string> option_in(const Words& words, const std::string& letter,
                                     const std::string& name) {
  const std::array spellings{'-' + letter, '-' + name, "--" + name};
  for (std::size_t index = 0; index < words.size(); ++index) {
    for (const std::string& option : spellings) {
      if (!words[index].starts_with(option)) continue;
      if (words[index] == option) return value_at(words, index + 1);
      const std::string rest = value_at(words, index).substr(option.size());
      if (rest[0] == '=') return rest.substr(1);
      if (is_attached_value(rest)) return rest;
    }
  }
  return std::nullopt;
}

CommentOptions options_in(const Words& words) {
  return {.hold = option_in(words, "H", "hold"),
          .drop = option_in(words, "d", "drop"),
          .kicks = option_in(words, "K", "kicks"),
          .pattern = option_in(words, "p", "patterns")};
}

constexpr std::string_view kQuizMark = "#Q=";

/// A quiz is written "#Q=[HELD](CURRENT)NEXT", and any text may follow a ';'. It is stored only
/// where it begins, so the pieces that have been placed since are taken off. Each was the first or,
/// by hold, the second.
std::optional<std::string> queue_of_quiz(std::span<const fumen::Page> pages) {
  const std::string& quiz = pages.back().comment;
  std::string queue = upper_case(quiz.substr(kQuizMark.size(), quiz.find(';') - kQuizMark.size()));
  std::erase_if(queue, [](char symbol) { return !is_letter(symbol); });
  std::size_t first = pages.size() - 1;
  while (first != 0 && pages[first - 1].comment == quiz) --first;
  for (const fumen::Page& page : pages.subspan(first, pages.size() - 1 - first)) {
    if (!page.piece || !page.lock) continue;
    const std::size_t place = queue.find(page.piece->name);
    if (place > 1) return std::nullopt;
    queue.erase(place, 1);
  }
  return queue;
}

/// A number that other words follow, as in "3 piece setup", may count anything.
void read_comment_height(std::string_view comment, const Words& words, Field& field) {
  const bool starts_with_number = !words.empty() && parse_natural(words[0]);
  const std::optional<std::string> option = option_in(words, "c", "clear-line");
  std::optional<std::string> stated = option;
  const auto is_option = [](const std::string& word) {
    return word[0] == '-' && any_is(word, is_letter);
  };
  if (starts_with_number &&
      (words.size() == 1 || is_option(words[1]) || is_unit_of_rows(upper_case(words[1])))) {
    stated = words[0];
  }
  field.lines_source = "the comment " + quote(comment);
  if (stated) {
    // What is no number is refused as a height of 0, unless the question has its own.
    field.lines = static_cast<std::size_t>(
        std::min<std::uint64_t>(parse_natural(*stated).value_or(0), SIZE_MAX));
    return;
  }
  field.doubtful_lines = height_spoken_of(comment);
  if (!field.doubtful_lines && starts_with_number) field.doubtful_lines = as_height(words[0]);
}

}  // namespace

void read_title(std::string_view title, Field& field) {
  // The comment of a fumen becomes a title when the fumen is printed as rows.
  const CommentOptions options = options_in(split_at_spaces(title));
  if (options.hold || options.drop || options.kicks || options.pattern) field.comment = options;
  const std::optional<std::size_t> height = height_spoken_of(title);
  if (!height || field.lines) return;
  field.doubtful_lines = height;
  field.lines_source = "the title " + quote(title);
}

void read_comment(std::span<const fumen::Page> pages, Field& field) {
  const std::string& comment = pages.back().comment;
  if (comment.starts_with(kQuizMark)) {
    field.comment.pattern = queue_of_quiz(pages);
    return;
  }
  const Words words = split_at_spaces(comment);
  read_comment_height(comment, words, field);
  field.comment = options_in(words);
}

}  // namespace settle::pc
