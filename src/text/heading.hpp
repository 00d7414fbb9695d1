// What people paste above and below their data: titles, code fences and published answers.
//
// A line counts as a title only if it shows signs of prose. Skipping a mistyped row or move would
// give a wrong answer, while refusing an odd title costs only a message.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/scanner.hpp"

namespace settle::text {

/// The runs of characters between separators. None of them is empty.
std::vector<std::string_view> split_fields(std::string_view line);

/// Whether a line reads as a title or a label, such as "Sample input 2:".
bool is_title(std::string_view line);

/// Whether a line is a title with one to six '#' and a space before it, such as "## Board".
bool is_markdown_heading(std::string_view line);

/// Collects the lines that a reader skips, for one note at the end.
class SkippedLines {
 public:
  explicit SkippedLines(Scanner& scanner) : scanner_(scanner) {}

  // Call these two at the start of a line's text. Each returns whether it moved the scanner.

  /// Skips a Markdown fence, a spreadsheet's "sep=;" or a contest example's number, such as "0)".
  bool skip_decoration();
  /// Skips "Returns: 12" and the explanation after it, to the end of the text. At the start of
  /// another example it stops if `more_may_follow`, and otherwise fails.
  bool skip_published_answer(bool more_may_follow = false);

  /// Records a line that the caller has skipped. `remark` follows its number in the note.
  void add(std::string_view text, std::uint64_t line, std::string_view remark = {});
  /// Makes the note, if any line was recorded, and starts afresh.
  void report(const Diagnosis& diagnosis = {});

 private:
  Scanner& scanner_;
  std::string note_;
};

}  // namespace settle::text
