// What people paste above and below their data. The tests here ask for positive signs of prose,
// because skipping a mistyped row or move would be a silent misread, while refusing an odd title
// only costs a message.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/scanner.hpp"

namespace settle::text {

std::vector<std::string_view> split_fields(std::string_view line);

/// Whether a line reads as a title or label, such as "Sample input 2:".
bool is_title(std::string_view line);

/// Such as "## Board". No row is spaced like that.
bool is_markdown_heading(std::string_view line);

/// The lines that a reader passed over, for one note at the end.
class SkippedLines {
 public:
  explicit SkippedLines(Scanner& scanner) : scanner_(scanner) {}

  /// Each of these is tried at the start of a line's text, and returns whether it moved the
  /// scanner. Skips a Markdown fence, a spreadsheet's "sep=;" or a contest example's number, such
  /// as "0)".
  bool skip_decoration();
  /// Skips "Returns: 12" and the explanation after it, to the end. It stops at another example if
  /// `more_may_follow`, and otherwise fails there.
  bool skip_published_answer(bool more_may_follow = false);

  void add(std::string_view text, std::uint64_t line, std::string_view remark = {});
  void report(const Diagnosis& diagnosis = {});

 private:
  Scanner& scanner_;
  std::string note_;
};

}  // namespace settle::text
