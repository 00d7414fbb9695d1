#include "text/heading.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/quote.hpp"

namespace settle::text {
namespace {

bool is_cell_symbol(char symbol) { return contains(".#+@*", symbol); }

/// Letters of other scripts weigh double, since their words are short. So do bytes that are not
/// UTF-8. Arrows, squares and emoji are no letters.
bool starts_with_word(std::string_view field) {
  field.remove_prefix(std::min(field.find_first_not_of("([<*_-="), field.size()));
  std::size_t weight = 0;
  while (!field.empty() && weight < 3) {
    const Decoded next = decode_utf8(field);
    const bool foreign = next.length == 0 || (next.code >= 0xC0 && next.code < 0x2000) ||
                         (next.code >= 0x3040 && next.code < 0xD7A4);
    if (!foreign && !is_letter(field[0])) break;
    weight += foreign ? 2 : 1;
    field.remove_prefix(std::max<std::size_t>(next.length, 1));
  }
  return weight >= 3;
}

bool could_be_cells(std::string_view field) {
  const auto symbols =
      static_cast<std::size_t>(std::count_if(field.begin(), field.end(), is_cell_symbol));
  return symbols * 2 >= field.size() && !any_is(field, is_digit);
}

bool is_example_number(std::string_view line) {
  const std::size_t digits = line.find_first_not_of("0123456789");
  return digits != 0 && digits != std::string_view::npos && line[digits] == ')';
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
  if (const std::size_t marks = line.find_first_not_of('#');
      marks != 0 && marks <= 6 && line[marks] == ' ') {
    line.remove_prefix(marks + 1);
  }
  const std::vector<std::string_view> fields = split_fields(line);
  if (fields.empty() || std::any_of(fields.begin(), fields.end(), could_be_cells)) return false;
  if (all_are(fields[0], is_bit)) return false;
  // A spreadsheet's row with a word in its first cell.
  if (fields.size() >= 3 && all_are(fields.back(), is_bit) &&
      all_are(fields[fields.size() - 2], is_bit)) {
    return false;
  }
  if (fields.back().ends_with(':')) return true;
  const auto suits_label = [](char symbol) {
    return is_letter_or_digit(symbol) || contains("_-:=()[]<>", symbol) || (symbol & 0x80) != 0;
  };
  if (fields.size() == 1 && !all_are(fields[0], suits_label)) return false;
  return std::any_of(fields.begin(), fields.end(), starts_with_word);
}

bool is_markdown_heading(std::string_view line) {
  const std::size_t marks = line.find_first_not_of('#');
  return marks != 0 && marks <= 6 && line[marks] == ' ' && is_title(line);
}

bool SkippedLines::skip_decoration() {
  const int first = scanner_.peek();
  if (first != '`' && first != 's' && !is_digit(first)) return false;
  const std::string line = scanner_.line_ahead();
  if (line.starts_with("```") || (line.starts_with("sep=") && line.size() <= 5)) {
    scanner_.skip_rest_of_line();
    return true;
  }
  if (!is_example_number(line)) return false;
  add(line.substr(0, line.find(')') + 1), scanner_.spot().line);
  scanner_.skip_while(is_digit);
  return scanner_.accept(')');
}

bool SkippedLines::skip_published_answer(bool more_may_follow) {
  if (scanner_.peek() != 'R' && scanner_.peek() != 'r') return false;
  const std::string line = scanner_.line_ahead();
  if (!upper_case(line).starts_with("RETURNS:")) return false;
  add(line, scanner_.spot().line, " and what follows it");
  while (scanner_.peek() != kEnd) {
    scanner_.skip_rest_of_line();
    scanner_.skip_while(is_blank);
    if (const std::string next = scanner_.line_ahead();
        is_example_number(next) || next.starts_with("{\"")) {
      if (more_may_follow) break;
      scanner_.fail(scanner_.spot(), "a second example starts here", "give one example at a time",
                    {Fault::kSeveralBoards});
    }
  }
  return true;
}

void SkippedLines::add(std::string_view text, std::uint64_t line, std::string_view remark) {
  constexpr std::size_t kLongestNote = 400;
  if (note_.size() > kLongestNote) {
    if (!note_.ends_with(", and more")) note_ += ", and more";
    return;
  }
  note_ += (note_.empty() ? "" : ", ") + quote(text) + " on line " + std::to_string(line) +
           std::string(remark);
}

void SkippedLines::report(const Diagnosis& diagnosis) {
  if (!note_.empty()) scanner_.note(escape(scanner_.name()) + ": skipped " + note_, diagnosis);
  note_.clear();
}

}  // namespace settle::text
