#include "judge/check/slips.hpp"

#include "base/ascii.hpp"
#include "judge/problems/problem.hpp"

namespace settle::judge {
namespace {

std::string without_any(std::string text, std::string_view symbols) {
  std::erase_if(text, [&](char symbol) { return contains(symbols, symbol); });
  return text;
}

std::string mirrored(std::string text) {
  for (auto line = text.begin(); line < text.end();) {
    const auto end = std::find(line, text.end(), '\n');
    std::reverse(line, end);
    line = end == text.end() ? end : end + 1;
  }
  return text;
}

}  // namespace

std::string slip_behind(const Outcome& outcome, const std::string& answer) {
  const std::string expected = tidied(answer);
  const std::string actual = tidied(outcome.output);
  if (outcome.verdict == Verdict::kRuntimeError && outcome.detail.starts_with("exit status") &&
      actual == expected) {
    return "the output is right, but the exit status must be 0; in C or C++, declare `int main` "
           "and end it with "
           "`return 0`";
  }
  if (outcome.verdict != Verdict::kWrongAnswer || actual == expected) return {};
  if (actual.empty()) {
    return "the program printed nothing; it must read standard input and write standard output";
  }
  if (tokens_of(actual) == tokens_of(expected)) {
    return "only the white space differs, such as a space or a blank line at the start";
  }
  if (without_any(actual, " \t,") == expected) {
    return "there are spaces or commas between the digits; print each row without them";
  }
  if (without_any(actual, " \t\n") == without_any(expected, "\n")) {
    return "the digits are right, but the line breaks are not";
  }
  if (mirrored({actual.rbegin(), actual.rend()}) == expected) {
    return "the rows are upside down; print the top row first";
  }
  const auto is_wordy = [](char symbol) {
    return is_letter(symbol) || (symbol & 0x80) != 0 || contains(":>?", symbol);
  };
  if (any_is(actual, is_wordy) && !any_is(expected, is_wordy)) {
    return "the output holds a prompt or other text; print nothing but the answer";
  }
  if (contains(expected, '\n') && mirrored(actual) == expected) {
    return "each row is mirrored; column 0 is on the left";
  }
  return {};
}

}  // namespace settle::judge
