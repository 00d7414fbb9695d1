// Goes through the lines of a board, hands each to the part that reads it, and decides where the
// board ends.
//
//   ```               SkippedLines   a code fence, or a contest example's number
//   Example 2         GridHeading    a title
//   2 3               GridHeading    a size line
//   #..               RowReader      a row; or read_literal, if the rows are in brackets
//   ##.               RowReader
//   Returns: 12       SkippedLines   a published answer, and all that follows it
//
// Two boards must never be joined into one in silence. So wherever a board could end, it does: the
// reader then stops if the board is one of many, and otherwise refuses any further row.
#include "text/grid_reader.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "base/ascii.hpp"
#include "text/grid_heading.hpp"
#include "text/heading.hpp"
#include "text/literal.hpp"
#include "text/row_reader.hpp"
#include "text/size_line.hpp"

namespace settle::text {
namespace {

class GridReader {
 public:
  GridReader(Scanner& scanner, const GridFormat& format)
      : scanner_(scanner),
        format_(format),
        rows_(scanner, format),
        skipped_(scanner),
        heading_(scanner, format, rows_, skipped_) {}

  Grid read() {
    while (!(is_closed_ && format_.is_one_of_many) && scanner_.peek() != kEnd) read_line();

    rows_.finish();
    refuse_two_blocks();

    // The heading may put more rows on top, which must pass the same check.
    heading_.finish();
    if (heading_.has_adjacent_row()) {
      has_adjacent_rows_ = true;
      rows_.grid().is_row_before_blank_line = false;
    }
    refuse_two_blocks();
    refuse_word_above_gap();

    skipped_.report({.fault = heading_.fault_for_note()});
    return std::move(rows_.grid());
  }

 private:
  void read_line() {
    const Gap indent = skip_indent();
    if (ends_line(scanner_.peek())) return read_blank_line(indent);

    const bool skipped_line = skip_surroundings();
    if (skipped_line) return;

    if (has_literal_ && !opens_literal(scanner_.peek())) {
      scanner_.fail_expecting("nothing after the board's closing bracket");
    }
    if (is_closed_) fail_at_second_board();

    if (!rows_.started()) {
      const std::string line = scanner_.line_ahead();
      if (const std::optional<std::size_t> bracket = find_literal(line, format_)) {
        return read_literal_at(line, *bracket);
      }
      const bool was_heading = heading_.take_line(line, indent);
      if (was_heading) return;
    }

    if (starts_next_board()) {
      is_closed_ = true;
    } else {
      read_rows(indent);
    }
  }

  /// After a literal this skips separators too, such as the ';' that ends a statement.
  Gap skip_indent() {
    Gap indent;
    while (true) {
      const int code = scanner_.peek();
      if (!is_blank(code) && !(has_literal_ && is_separator(code))) return indent;
      if (code == ' ') ++indent.spaces;
      if (code == '\t') ++indent.tabs;
      scanner_.advance();
    }
  }

  /// Skips a code fence, an example's number or a published answer, and returns whether there was
  /// one. Below the rows, each of them ends the board.
  bool skip_surroundings() {
    const bool has_begun = rows_.started() || heading_.has_size_line();
    if (!has_begun || scanner_.peek() == '`') {
      const bool skipped_decoration = skipped_.skip_decoration();
      if (skipped_decoration) {
        if (rows_.started()) {
          is_closed_ = true;
        } else {
          heading_.take_gap();
        }
        return true;
      }
    }

    // Above one of many boards, an answer belongs to the board before.
    if (!has_begun && !format_.is_one_of_many) return false;
    const bool skipped_answer = skipped_.skip_published_answer(format_.is_one_of_many);
    if (skipped_answer && has_begun) is_closed_ = true;
    return skipped_answer;
  }

  void read_blank_line(Gap indent) {
    if (!has_literal_) rows_.take_blank_line(indent);
    scanner_.accept('\n');

    if (!rows_.started()) return heading_.take_gap();
    const bool may_be_blank_fields = indent.tabs != 0 && rows_.may_be_sheet();
    if (may_be_blank_fields) return;
    after_blank_line_ = true;

    // A blank line ends one of many boards, unless its size line promises more rows.
    const bool is_sized = heading_.stated_rows().has_value();
    if (!format_.is_one_of_many || (is_sized && !has_all_rows())) return;
    rows_.grid().is_row_before_blank_line = rows_.rows() == 1 && !is_sized;
    is_closed_ = true;
  }

  /// Whatever stands in `line` before the bracket is a label.
  void read_literal_at(const std::string& line, std::size_t bracket) {
    if (bracket != 0) {
      skipped_.add(line.substr(0, bracket), scanner_.spot().line);
      scanner_.skip_while([&](int code) { return code != line[bracket]; });
    }
    heading_.end_above_literal();
    read_literal(scanner_, rows_);
    has_literal_ = true;
    if (rows_.started()) is_closed_ = true;
  }

  /// Reads one line of rows, and then any clean lines after it on the fast path.
  void read_rows(Gap indent) {
    if (has_slash_board_ && contains(scanner_.line_ahead(), '/')) fail_at_second_board();
    const Spot start = scanner_.spot();
    const std::size_t rows_before = rows_.rows();
    const bool continues_last_line = last_line_ended_in_slash_;

    last_line_ended_in_slash_ = rows_.read_line(indent) == RowReader::LineEnd::kSlash;
    // A line of nothing but a comment or blank fields has no row.
    const std::size_t rows_in_line = rows_.rows() - rows_before;
    if (rows_in_line != 0 && after_blank_line_ && !second_block_) {
      second_block_ = scanner_.place(start);
    }
    scanner_.accept('\n');
    if (rows_in_line == 0) return;

    if (rows_in_line > 1 && !last_line_ended_in_slash_) {
      // A line such as "#./##" is a whole board.
      has_slash_board_ = true;
      if (format_.is_one_of_many && (rows_before == 0 || continues_last_line)) is_closed_ = true;
    } else {
      const std::size_t stated_rows = heading_.stated_rows().value_or(SIZE_MAX);
      rows_.read_clean_lines(format_.is_one_of_many ? stated_rows : SIZE_MAX);
    }

    const bool follows_row = rows_before != 0 && !after_blank_line_;
    if (follows_row || rows_.rows() > rows_before + 1) has_adjacent_rows_ = true;
    after_blank_line_ = false;
  }

  /// Whether there is a size line, and all the rows that it promises have come.
  bool has_all_rows() const {
    return rows_.started() && rows_.rows() >= heading_.stated_rows().value_or(SIZE_MAX);
  }

  /// Boards with size lines need no blank line between them.
  bool starts_next_board() {
    if (!format_.is_one_of_many || !has_all_rows()) return false;
    return format_.is_first_of_pair || parse_size_line(scanner_.line_ahead()).has_value();
  }

  /// The commands that read a player's field cannot take several, so there is no advice for them.
  Diagnosis several_boards() const {
    return {.fault = format_.player_field ? Fault::kOther : Fault::kSeveralBoards};
  }

  [[noreturn]] void fail_at_second_board() {
    scanner_.fail(scanner_.spot(), "a second board starts here", "give one board",
                  several_boards());
  }

  /// One board may have blank lines inside it only if it is double-spaced throughout, or if a size
  /// line says how many rows it has. A player's height line does not: it gives the rows to clear.
  bool may_hold_blank_lines() const {
    const bool is_sized = heading_.stated_rows() && !format_.player_field;
    return is_sized || !has_adjacent_rows_;
  }

  void refuse_word_above_gap() const {
    if (!heading_.row_above_gap() || (may_hold_blank_lines() && !format_.is_one_of_many)) return;
    throw InputError(
        "this line could be a title, a board of its own, or the first row of the board below",
        R"(remove the line or the gap under it, or write a board of one row like ["RGB."])",
        *heading_.row_above_gap());
  }

  void refuse_two_blocks() const {
    if (!second_block_ || may_hold_blank_lines()) return;
    throw InputError("a blank line stands above this row, so a second board may start here",
                     "if it is all one board, remove the blank line", *second_block_,
                     several_boards());
  }

  Scanner& scanner_;
  const GridFormat& format_;
  RowReader rows_;
  SkippedLines skipped_;
  GridHeading heading_;

  /// Whether no more rows can belong to this board.
  bool is_closed_ = false;
  bool has_literal_ = false;
  /// Whether some line has held a whole board, with '/' between its rows.
  bool has_slash_board_ = false;
  bool last_line_ended_in_slash_ = false;
  /// Whether a blank line has come since the last row.
  bool after_blank_line_ = false;
  /// Whether any two rows have had no blank line between them.
  bool has_adjacent_rows_ = false;
  /// The first row that has a blank line between itself and earlier rows.
  std::optional<Place> second_block_;
};

}  // namespace

Grid read_grid(Scanner& scanner, const GridFormat& format) {
  return GridReader(scanner, format).read();
}

}  // namespace settle::text
