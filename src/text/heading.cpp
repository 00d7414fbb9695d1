// The tests for titles, and the skipping of what surrounds a pasted example.
#include "text/heading.hpp"

#include <algorithm>
#include <cstddef>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "base/utf8.hpp"

namespace settle::text {
namespace {

/// Whether a character past ASCII belongs to a script, unlike arrows, squares and emoji. A byte
/// that is not UTF-8 counts, since it is most likely a letter in some older encoding.
bool is_letter_past_ascii(const Decoded& character) {
  const bool is_alphabetic = character.code >= 0xC0 && character.code <= 0x1FFF;
  const bool is_east_asian = character.code >= 0x3040 && character.code <= 0xD7A3;
  return character.length == 0 || is_alphabetic || is_east_asian;
}

/// Whether the field starts with three letters, after any brackets or emphasis. A letter past ASCII
/// counts as two, because words in many scripts have only two characters.
bool starts_with_word(std::string_view field) {
  constexpr std::size_t kShortestWord = 3;
  field.remove_prefix(std::min(field.find_first_not_of("([<*_-="), field.size()));

  std::size_t letters = 0;
  while (!field.empty() && letters < kShortestWord) {
    const Decoded next = decode_utf8(field);
    if (is_letter(field[0])) {
      letters += 1;
    } else if (is_letter_past_ascii(next)) {
      letters += 2;
    } else {
      break;
    }
    field.remove_prefix(std::max<std::size_t>(next.length, 1));
  }
  return letters >= kShortestWord;
}

/// Whether at least half of the field is the symbols of boards. With a digit, as in "#2" or "1.",
/// it is a number.
bool could_be_cells(std::string_view field) {
  const auto symbols = std::count_if(field.begin(), field.end(),
                                     [](char symbol) { return contains(".#+@*", symbol); });
  return 2 * static_cast<std::size_t>(symbols) >= field.size() && !any_is(field, is_digit);
}

/// Whether the fields start with bits, or end in two fields of bits. The second is a spreadsheet's
/// row that has a word in its first cell.
bool could_be_row_of_bits(const std::vector<std::string_view>& fields) {
  const auto is_bits = [](std::string_view field) { return all_are(field, is_bit); };
  const std::size_t count = fields.size();
  return is_bits(fields[0]) ||
         (count >= 3 && is_bits(fields[count - 2]) && is_bits(fields[count - 1]));
}

bool suits_label(char symbol) {
  const bool is_past_ascii = static_cast<unsigned char>(symbol) >= 0x80;
  return is_letter_or_digit(symbol) || contains("_-:=()[]<>", symbol) || is_past_ascii;
}

/// The length of the "## " that starts a Markdown heading, or 0 if the line has none.
std::size_t heading_mark_length(std::string_view line) {
  constexpr std::size_t kDeepestLevel = 6;
  const std::size_t level = line.find_first_not_of('#');
  const bool has_mark = level >= 1 && level <= kDeepestLevel && line[level] == ' ';
  return has_mark ? level + 1 : 0;
}

bool starts_with_example_number(std::string_view line) {
  const std::size_t digits = line.find_first_not_of("0123456789");
  return digits != 0 && digits != std::string_view::npos && line[digits] == ')';
}

/// Excel names the separator of a CSV file in a first line such as "sep=;".
bool is_separator_line(std::string_view line) {
  constexpr std::string_view kStart = "sep=";
  return line.starts_with(kStart) && line.size() <= kStart.size() + 1;
}

}  // namespace

std::vector<std::string_view> split_fields(std::string_view line) {
  std::vector<std::string_view> fields;
  std::size_t begin = 0;
  for (std::size_t end = 0; end <= line.size(); ++end) {
    if (end != line.size() && !is_separator(line[end])) continue;
    if (end != begin) fields.push_back(line.substr(begin, end - begin));
    begin = end + 1;
  }
  return fields;
}

bool is_title(std::string_view line) {
  const std::vector<std::string_view> fields = split_fields(line.substr(heading_mark_length(line)));
  if (fields.empty()) return false;

  if (std::any_of(fields.begin(), fields.end(), could_be_cells)) return false;
  if (could_be_row_of_bits(fields)) return false;

  if (fields.back().ends_with(':')) return true;
  // A lone field such as "abc.d" is a row of colours.
  if (fields.size() == 1 && !all_are(fields[0], suits_label)) return false;
  return std::any_of(fields.begin(), fields.end(), starts_with_word);
}

bool is_markdown_heading(std::string_view line) {
  return heading_mark_length(line) != 0 && is_title(line);
}

bool SkippedLines::skip_decoration() {
  // Most lines fail this test, which spares them the copy that `line_ahead` makes.
  const int first = scanner_.peek();
  if (first != '`' && first != 's' && !is_digit(first)) return false;

  const std::string line = scanner_.line_ahead();
  if (line.starts_with("```") || is_separator_line(line)) {
    scanner_.skip_rest_of_line();
    return true;
  }
  if (!starts_with_example_number(line)) return false;

  // The data may follow the number on the same line.
  add(line.substr(0, line.find(')') + 1), scanner_.spot().line);
  scanner_.skip_while(is_digit);
  scanner_.accept(')');
  return true;
}

bool SkippedLines::skip_published_answer(bool more_may_follow) {
  if (scanner_.peek() != 'R' && scanner_.peek() != 'r') return false;
  const std::string line = scanner_.line_ahead();
  if (!upper_case(line).starts_with("RETURNS:")) return false;
  add(line, scanner_.spot().line, " and what follows it");

  while (scanner_.peek() != kEnd) {
    scanner_.skip_rest_of_line();
    scanner_.skip_while(is_blank);
    const std::string next = scanner_.line_ahead();
    if (!starts_with_example_number(next) && !next.starts_with("{\"")) continue;

    if (more_may_follow) break;
    scanner_.fail(scanner_.spot(), "a second example starts here", "give one example at a time",
                  {.fault = Fault::kSeveralBoards});
  }
  return true;
}

void SkippedLines::add(std::string_view text, std::uint64_t line, std::string_view remark) {
  constexpr std::size_t kLongestNote = 400;
  constexpr std::string_view kMore = ", and more";
  if (note_.size() > kLongestNote) {
    if (!note_.ends_with(kMore)) note_ += kMore;
    return;
  }

  if (!note_.empty()) note_ += ", ";
  note_ += formatted("{} on line {}{}", quote(text), line, remark);
}

void SkippedLines::report(const Diagnosis& diagnosis) {
  if (!note_.empty()) scanner_.note(escape(scanner_.name()) + ": skipped " + note_, diagnosis);
  note_.clear();
}

}  // namespace settle::text
