#include "commands/judge/failure_report.hpp"

#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "base/quote.hpp"

namespace settle::cli {
namespace {

using Lines = std::vector<std::string>;

/// Escaped, since a program may print anything. With `literal`, trailing white space is kept and shown.
Lines lines_of(std::string_view text, std::size_t longest, bool literal = false) {
  Lines lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    std::string_view line = text.substr(0, end);
    if (!literal) line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    lines.push_back(escape(line.substr(0, longest)) + (line.size() > longest ? " [...]" : "") +
                    (literal && end != text.size() ? "\\n" : ""));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::string section(std::string_view title, const Lines& lines) {
  constexpr std::size_t kMostLines = 60;
  std::string text = formatted("{}:\n", title);
  for (std::size_t i = 0; i < std::min(lines.size(), kMostLines); ++i) text += "  " + lines[i] + '\n';
  if (lines.size() > kMostLines)
    text += formatted("  [{} more; --save FILE writes the whole input]\n", lines.size() - kMostLines);
  return text + '\n';
}

std::string marks_under(const std::string& expected, const std::string& actual) {
  std::string marks;
  for (std::size_t i = 0; i < actual.size(); ++i) marks += i < expected.size() && expected[i] == actual[i] ? '.' : '^';
  return marks;
}

/// Side by side. Lines that agree are left out unless they are near one that does not.
std::string difference(const Lines& expected, const Lines& actual, const TextStyle& style) {
  constexpr std::size_t kContext = 2;
  constexpr std::size_t kMostDifferences = 24;
  const auto line_in = [](const Lines& lines, std::size_t i) { return i < lines.size() ? lines[i] : "(nothing)"; };
  const auto differs = [&](std::size_t i) { return line_in(expected, i) != line_in(actual, i); };
  std::size_t width = std::string_view("(nothing)").size();
  for (const std::string& line : expected) width = std::max(width, line.size());
  std::string text = formatted("  line  {:<{}}  actual\n", "expected", width);
  std::size_t differences = 0;
  for (std::size_t i = 0; i < std::max(expected.size(), actual.size()); ++i) {
    bool is_near = false;
    for (std::size_t other = i - std::min(i, kContext); other <= i + kContext; ++other)
      is_near = is_near || differs(other);
    if (!is_near) continue;
    if (differs(i) && ++differences > kMostDifferences) return text + "  [more lines differ]\n\n";
    const std::string own = line_in(actual, i);
    text += formatted("  {:>4}  {:<{}}  {}", i + 1, line_in(expected, i), width, own);
    const bool is_comparable = i < actual.size() && own.size() == line_in(expected, i).size() && own.size() > 3;
    const std::string mark = "  <- " + (is_comparable ? marks_under(line_in(expected, i), own) : "differs");
    if (differs(i)) text += style.colour ? "\x1b[1;31m" + mark + "\x1b[0m" : mark;
    text += '\n';
  }
  return text + '\n';
}

/// The last few frames, without the rows that are empty in all of them.
std::string last_frames(const judge::Assignment& assignment, const std::string& input, const TextStyle& style) {
  constexpr std::size_t kMostFrames = 24;
  constexpr std::size_t kLongestInput = 1 << 15;
  std::vector<Frame> frames;
  try {
    if (input.size() <= kLongestInput) frames = judge::frames_of(assignment, input);
  } catch (const InputError&) {
    return {};  // A teacher's case may follow other rules.
  }
  frames.erase(frames.begin(), frames.end() - static_cast<std::ptrdiff_t>(std::min(frames.size(), kMostFrames)));
  std::size_t rows = 1;
  for (const Frame& frame : frames) {
    const auto top =
        std::find_if(frame.cells.begin(), frame.cells.end(), [](Mark mark) { return mark.ink != Ink::kEmpty; });
    rows = std::max(rows, frame.size.rows - static_cast<std::size_t>(top - frame.cells.begin()) / frame.size.columns);
  }
  for (Frame& frame : frames) {
    frame.size.rows = std::min(frame.size.rows, rows);
    frame.cells.erase(frame.cells.begin(),
                      frame.cells.end() - static_cast<std::ptrdiff_t>(frame.size.rows * frame.size.columns));
  }
  return draw_text(frames, style);
}

}  // namespace

std::string describe_failure(const judge::Assignment& assignment, const judge::Failure& failure,
                             const TextStyle& style) {
  constexpr std::array<std::string_view, 5> kMeanings{"accepted", "wrong answer", "runtime error",
                                                      "time limit exceeded", "memory limit exceeded"};
  constexpr std::size_t kLongestLine = 400;
  constexpr std::size_t kLongestOutputLine = 80;
  const judge::Outcome& outcome = failure.outcome;
  std::string text = formatted("{} ({}) on {}{}\n\n", judge::abbreviation(outcome.verdict),
                               kMeanings[static_cast<std::size_t>(outcome.verdict)], escape(failure.shrunk.name),
                               outcome.detail.empty() ? "" : ": " + outcome.detail);
  text += section(failure.was_shrunk ? "input, shrunk" : "input", lines_of(failure.shrunk.input, kLongestLine));
  Lines expected = lines_of(failure.shrunk.answer, kLongestOutputLine);
  Lines actual = lines_of(outcome.output, kLongestOutputLine);
  while (!actual.empty() && actual.back().empty()) actual.pop_back();
  if (expected == actual && outcome.verdict == judge::Verdict::kWrongAnswer) {
    expected = lines_of(failure.shrunk.answer, kLongestOutputLine, true);
    actual = lines_of(outcome.output, kLongestOutputLine, true);
  }
  if (expected != actual) text += difference(expected, actual, style);
  if (!outcome.errors.empty()) {
    constexpr std::size_t kMostErrorLines = 12;
    Lines errors = lines_of(outcome.errors, SIZE_MAX);
    errors.erase(errors.begin(), errors.end() - static_cast<std::ptrdiff_t>(std::min(errors.size(), kMostErrorLines)));
    text += section("end of its standard error", errors);
  }
  return text + last_frames(assignment, failure.shrunk.input, style);
}

}  // namespace settle::cli
