// Lines are compared by their position, since the rows of a board have nothing to align by.
#include "judge/check/difference.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "judge/strings.hpp"

namespace settle::judge {
namespace {

constexpr std::string_view kNoLine = "(nothing)";

std::string in_bold_red(const std::string& text) { return "\x1b[1;31m" + text + "\x1b[0m"; }

class SideBySide {
 public:
  SideBySide(Lines expected, Lines actual)
      : expected_(std::move(expected)), actual_(std::move(actual)) {
    for (const std::string& line : expected_) width_ = std::max(width_, line.size());
  }

  /// Only the lines that differ are shown, with their neighbours.
  std::string draw(const TextStyle& style) const {
    constexpr std::size_t kMostRows = 7;
    std::string text = formatted("  line  {:<{}}  actual\n", "expected", width_);
    std::size_t rows = 0;

    for (std::size_t line = 0; line < std::max(expected_.size(), actual_.size()); ++line) {
      if (rows < kMostRows && is_near_difference(line)) {
        text += row_for(line, style);
        ++rows;
      } else if (differs(line)) {
        text += "  [more lines differ]\n";
        break;
      }
    }
    return text + '\n';
  }

 private:
  static std::string_view line_in(const Lines& lines, std::size_t line) {
    return line < lines.size() ? lines[line] : kNoLine;
  }

  bool differs(std::size_t line) const {
    return line_in(expected_, line) != line_in(actual_, line);
  }

  bool is_near_difference(std::size_t line) const {
    return (line != 0 && differs(line - 1)) || differs(line) || differs(line + 1);
  }

  /// A ^ for each character that differs, where both lines are long and of one length.
  std::string marks_for(std::size_t line) const {
    constexpr std::size_t kShortestMarked = 4;
    const std::string_view expected = line_in(expected_, line);
    const std::string_view actual = line_in(actual_, line);
    const bool is_comparable = line < actual_.size() && actual.size() == expected.size();
    if (!is_comparable || actual.size() < kShortestMarked) return "differs";

    std::string marks;
    for (std::size_t at = 0; at < actual.size(); ++at) {
      marks += actual[at] == expected[at] ? '.' : '^';
    }
    return marks;
  }

  std::string row_for(std::size_t line, const TextStyle& style) const {
    std::string row = formatted("  {:>4}  {:<{}}  {}", line + 1, line_in(expected_, line), width_,
                                line_in(actual_, line));
    if (differs(line)) {
      const std::string pointer = "  <- " + marks_for(line);
      row += style.colour ? in_bold_red(pointer) : pointer;
    }
    return row + '\n';
  }

  Lines expected_;
  Lines actual_;
  /// The width of the column of expected lines.
  std::size_t width_ = kNoLine.size();
};

}  // namespace

Lines printable_lines(std::string_view text, std::size_t longest, LineEnds ends) {
  const std::size_t ended_lines = count_lines(text);
  Lines lines;
  for (std::string_view line : split_lines(text)) {
    if (ends == LineEnds::kTrimmed) {
      const std::size_t last = line.find_last_not_of(" \t\r");
      line = last == std::string_view::npos ? "" : line.substr(0, last + 1);
    }

    std::string shown = escape(line.substr(0, longest));
    if (line.size() > longest) shown += " [...]";
    if (ends == LineEnds::kShown && lines.size() < ended_lines) shown += "\\n";
    lines.push_back(std::move(shown));
  }
  return lines;
}

std::string difference_table(const std::string& answer, const Outcome& outcome,
                             const TextStyle& style) {
  constexpr std::size_t kLongestLine = 64;
  const bool is_wrong_answer = outcome.verdict == Verdict::kWrongAnswer;

  Lines expected = printable_lines(answer, kLongestLine);
  Lines actual = printable_lines(outcome.output, kLongestLine);
  while (!actual.empty() && actual.back().empty()) actual.pop_back();

  // If a wrong answer looks right, the difference may be in what was trimmed.
  if (is_wrong_answer && expected == actual) {
    expected = printable_lines(answer, kLongestLine, LineEnds::kShown);
    actual = printable_lines(outcome.output, kLongestLine, LineEnds::kShown);
  }

  const bool ended_before_printing = actual.empty() && !is_wrong_answer;
  if (ended_before_printing || expected == actual) return {};
  return SideBySide(std::move(expected), std::move(actual)).draw(style);
}

}  // namespace settle::judge
