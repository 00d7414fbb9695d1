
#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "judge/problems/problem.hpp"

namespace settle::judge {
namespace {

using Lines = std::vector<std::string>;

/// Escaped, since a program may print anything. With `literal`, trailing white space is kept and
/// shown.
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

std::string section(std::string_view title, const Lines& lines, std::size_t most) {
  std::string text = formatted("{}:\n", title);
  const std::size_t shown = lines.size() > most ? most - 1 : lines.size();
  for (std::size_t i = 0; i < shown; ++i) text += "  " + lines[i] + '\n';
  if (shown < lines.size()) text += formatted("  [{} more lines]\n", lines.size() - shown);
  return text + '\n';
}

/// A counted game means the same with several moves to a line, and a list game is cut only where it
/// is shown.
Lines input_lines(Problem problem, const std::string& input) {
  constexpr std::size_t kWidth = 96;
  constexpr std::size_t kMostLines = 7;
  Lines lines = lines_of(input, problem == Problem::kStackHeight ? 4 * kWidth : kWidth);
  if (problem != Problem::kSkkuTris || lines.size() <= kMostLines) return lines;
  Lines packed{lines[0], ""};
  for (std::size_t i = 1; i < lines.size(); ++i) {
    if (packed.back().size() + lines[i].size() + 2 > kWidth) packed.emplace_back();
    packed.back() += (packed.back().empty() ? "" : "  ") + lines[i];
  }
  return packed;
}

std::string marks_under(const std::string& expected, const std::string& actual) {
  std::string marks;
  for (std::size_t i = 0; i < actual.size(); ++i) {
    marks += i < expected.size() && expected[i] == actual[i] ? '.' : '^';
  }
  return marks;
}

/// Side by side. Lines that agree are left out unless they are near one that does not.
std::string difference(const Lines& expected, const Lines& actual, const TextStyle& style) {
  constexpr std::size_t kContext = 1;
  constexpr std::size_t kMostShown = 7;
  const auto line_in = [](const Lines& lines, std::size_t i) {
    return i < lines.size() ? lines[i] : "(nothing)";
  };
  const auto differs = [&](std::size_t i) { return line_in(expected, i) != line_in(actual, i); };
  std::size_t width = std::string_view("(nothing)").size();
  for (const std::string& line : expected) width = std::max(width, line.size());
  std::string text = formatted("  line  {:<{}}  actual\n", "expected", width);
  std::size_t shown = 0;
  for (std::size_t i = 0; i < std::max(expected.size(), actual.size()); ++i) {
    bool is_near = false;
    for (std::size_t other = i - std::min(i, kContext); other <= i + kContext; ++other) {
      is_near = is_near || differs(other);
    }
    if (!is_near) continue;
    if (++shown > kMostShown && !differs(i)) continue;
    if (shown > kMostShown) return text + "  [more lines differ]\n\n";
    const std::string own = line_in(actual, i);
    text += formatted("  {:>4}  {:<{}}  {}", i + 1, line_in(expected, i), width, own);
    const bool is_comparable =
        i < actual.size() && own.size() == line_in(expected, i).size() && own.size() > 3;
    const std::string mark =
        "  <- " + (is_comparable ? marks_under(line_in(expected, i), own) : "differs");
    if (differs(i)) text += style.colour ? "\x1b[1;31m" + mark + "\x1b[0m" : mark;
    text += '\n';
  }
  return text + '\n';
}

std::size_t lines_in(const std::string& text) {
  return static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
}

/// One band of the last frames, without the rows that are empty in all of them, and without the
/// lowest if need be.
std::string last_frames(const Assignment& assignment, const Case& one, const TextStyle& style,
                        std::size_t most_lines) {
  constexpr std::size_t kLongestInput = 1 << 15;
  constexpr std::size_t kOtherLines = 4;
  if (one.input.size() > kLongestInput || most_lines < kOtherLines + 2 ||
      !library_agrees(assignment, one)) {
    return {};
  }
  std::vector<Frame> frames = frames_of(assignment, one.input);
  if (frames.empty()) return {};
  const std::size_t most_frames = std::max<std::size_t>(
      style.width / (std::max<std::size_t>(frames[0].size.columns, 12) + 3), 1);
  frames.erase(frames.begin(),
               frames.end() - static_cast<std::ptrdiff_t>(std::min(frames.size(), most_frames)));
  std::size_t rows = 1;
  for (const Frame& frame : frames) {
    const auto top = std::find_if(frame.cells.begin(), frame.cells.end(),
                                  [](Mark mark) { return mark.ink != Ink::kEmpty; });
    rows = std::max(rows, frame.size.rows - static_cast<std::size_t>(top - frame.cells.begin()) /
                                                frame.size.columns);
  }
  const std::size_t hidden = rows - std::min(rows, most_lines - kOtherLines);
  for (Frame& frame : frames) {
    frame.size.rows = std::min(frame.size.rows, rows);
    frame.cells.erase(
        frame.cells.begin(),
        frame.cells.end() - static_cast<std::ptrdiff_t>(frame.size.rows * frame.size.columns));
    frame.size.rows -= std::min(hidden, frame.size.rows - 1);
    frame.cells.resize(frame.size.rows * frame.size.columns);
  }
  std::string text = draw_text(frames, style);
  if (hidden != 0) {
    text.insert(text.size() - 1, formatted("[{} lower down]\n", counted(hidden, "row")));
  }
  return lines_in(text) <= most_lines ? text : "";
}

}  // namespace

std::string describe(const Assignment& assignment, const Failure& failure, const TextStyle& style) {
  constexpr std::array<std::string_view, 6> kMeanings{"accepted",
                                                      "wrong answer",
                                                      "runtime error",
                                                      "time limit exceeded",
                                                      "memory limit exceeded",
                                                      "does not compile"};
  constexpr std::size_t kScreenLines = 38;
  constexpr std::size_t kLongestOutputLine = 64;
  const Outcome& outcome = failure.outcome;
  std::string text =
      formatted("{} ({}){}{}\n", abbreviation(outcome.verdict),
                kMeanings[static_cast<std::size_t>(outcome.verdict)],
                failure.shrunk.name.empty() ? "" : " on " + escape(failure.shrunk.name),
                outcome.detail.empty() ? "" : ": " + outcome.detail);
  for (const std::string& hint : failure.hints) text += "hint: " + hint + '\n';
  text += '\n';
  if (outcome.verdict == Verdict::kCompileError) {
    return outcome.errors.empty()
               ? text
               : text + section("the compiler said", lines_of(outcome.errors, 160), 20);
  }
  text += section(failure.was_shrunk ? "input, shrunk" : "input",
                  input_lines(assignment.problem, failure.shrunk.input),
                  assignment.problem == Problem::kGravityPuzzle ? 14 : 8);

  Lines expected = lines_of(failure.shrunk.answer, kLongestOutputLine);
  Lines actual = lines_of(outcome.output, kLongestOutputLine);
  while (!actual.empty() && actual.back().empty()) actual.pop_back();
  if (expected == actual && outcome.verdict == Verdict::kWrongAnswer) {
    expected = lines_of(failure.shrunk.answer, kLongestOutputLine, true);
    actual = lines_of(outcome.output, kLongestOutputLine, true);
  }
  if (expected != actual && (!actual.empty() || outcome.verdict == Verdict::kWrongAnswer)) {
    text += difference(expected, actual, style);
  }
  if (!outcome.errors.empty()) {
    constexpr std::size_t kMostErrorLines = 5;
    Lines errors = lines_of(outcome.errors, 160);
    errors.erase(errors.begin(), errors.end() - static_cast<std::ptrdiff_t>(
                                                    std::min(errors.size(), kMostErrorLines)));
    text += section("end of its standard error", errors, kMostErrorLines);
  }
  return text + last_frames(assignment, failure.shrunk, style,
                            kScreenLines - std::min(kScreenLines, lines_in(text)));
}

}  // namespace settle::judge
