// Most mistakes are recognised by undoing them: if that gives the answer, the hint is certain.
#include "judge/check/hints.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "base/ascii.hpp"
#include "judge/problems/comparison.hpp"
#include "judge/strings.hpp"

namespace settle::judge {
namespace {

std::string without_any(std::string text, std::string_view symbols) {
  std::erase_if(text, [&](char symbol) { return contains(symbols, symbol); });
  return text;
}

bool is_upside_down(const std::string& actual, const std::string& expected) {
  const std::vector<std::string_view> rows = split_lines(actual);
  const std::vector<std::string_view> wanted = split_lines(expected);
  return std::equal(rows.rbegin(), rows.rend(), wanted.begin(), wanted.end());
}

bool is_mirrored(const std::string& actual, const std::string& expected) {
  const auto mirrors = [](std::string_view row, std::string_view other) {
    return std::equal(row.rbegin(), row.rend(), other.begin(), other.end());
  };
  const std::vector<std::string_view> rows = split_lines(actual);
  const std::vector<std::string_view> wanted = split_lines(expected);

  // A single line is a number and not a board, so its digits are reversed only by chance.
  if (wanted.size() < 2) return false;
  return std::equal(rows.begin(), rows.end(), wanted.begin(), wanted.end(), mirrors);
}

/// Whether the text has letters of any script, or the punctuation of a prompt.
bool has_words(const std::string& text) {
  return any_is(text, [](char symbol) {
    const bool is_past_ascii = static_cast<unsigned char>(symbol) >= 0x80;
    return is_letter(symbol) || is_past_ascii || contains(":>?", symbol);
  });
}

/// The two must have normalised lines, and differ.
std::optional<std::string> hint_for_output(const std::string& actual, const std::string& expected) {
  if (actual.empty()) {
    return "the program printed nothing; it must read standard input and write standard output";
  }
  if (same_tokens(actual, expected)) {
    return "only the white space differs, such as a space or a blank line at the start";
  }
  if (without_any(actual, " \t,") == expected) {
    return "there are spaces or commas between the digits; print each row without them";
  }
  if (without_any(actual, " \t\n") == without_any(expected, "\n")) {
    return "the digits are right, but the line breaks are not";
  }
  if (is_upside_down(actual, expected)) return "the rows are upside down; print the top row first";
  if (has_words(actual) && !has_words(expected)) {
    return "the output holds a prompt or other text; print nothing but the answer";
  }
  if (is_mirrored(actual, expected)) return "each row is mirrored; column 0 is on the left";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> hint_for(const Outcome& outcome, const std::string& answer) {
  const std::string expected = normalise_lines(answer);
  const std::string actual = normalise_lines(outcome.output);

  if (outcome.verdict == Verdict::kWrongAnswer && actual != expected) {
    return hint_for_output(actual, expected);
  }

  const bool has_exited =
      outcome.verdict == Verdict::kRuntimeError && outcome.detail.starts_with("exit status");
  if (has_exited && actual == expected) {
    return "the output is right, but the exit status must be 0; in C or C++, declare `int main` "
           "and end it with `return 0`";
  }
  return std::nullopt;
}

}  // namespace settle::judge
