// The lines above a board's rows: titles, a size line, and words that may be either a title or a
// row. What a word or a size line means depends on the rows below, so each is held back until they
// have been read.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "settle/error.hpp"
#include "text/grid.hpp"
#include "text/heading.hpp"
#include "text/row_reader.hpp"
#include "text/scanner.hpp"
#include "text/size_line.hpp"

namespace settle::text {

class GridHeading {
 public:
  GridHeading(Scanner& scanner, const GridFormat& format, RowReader& rows, SkippedLines& skipped)
      : scanner_(scanner), format_(format), rows_(rows), skipped_(skipped) {}

  /// Takes the line ahead of the scanner, whose text is `line`. If it is a row, returns false and
  /// leaves the scanner where it is.
  bool take_line(std::string_view line, Gap indent);
  /// Records that a blank line or a code fence has come before the first row.
  void take_gap();
  /// A literal holds all of a board's rows, so no line above it is one.
  void end_above_literal();
  /// Judges the held lines once the rows have been read, and puts those that are rows on top.
  /// Throws InputError if a line is wrong or could mean two things.
  void finish();

  bool has_size_line() const { return size_line_.has_value(); }
  /// The number of rows that the size line gives, unless that line could be a row itself.
  std::optional<std::size_t> stated_rows() const;
  /// The fault that goes with the note on the skipped lines.
  Fault fault_for_note() const { return fault_for_note_; }

  // After `finish`, these two say how the words that proved to be rows stood above the next row.
  /// The first such word with a blank line or a fence under it.
  const std::optional<Place>& row_above_gap() const { return row_above_gap_; }
  /// Whether any such word had the next row directly under it.
  bool has_adjacent_row() const { return has_adjacent_row_; }

 private:
  struct HeldLine {
    std::string text;
    Place place;
    bool is_above_gap = false;
  };

  enum class Reading { kRow, kTitle, kInDoubt };

  bool may_be_title(std::string_view word) const;
  void hold_size_line(SizeLine size);
  void skip_title(const HeldLine& title);
  void skip_as_titles(std::vector<HeldLine>& words);
  void skip_heading(std::string_view line, std::uint64_t line_number);

  bool has_letters() const;
  bool has_boxes() const;
  std::size_t count_slips(std::string_view word) const;
  bool fits_as_row(std::string_view word) const;
  Reading reading_of(std::string_view word) const;
  void put_on_top(const HeldLine& word);
  void judge_words(std::vector<HeldLine>& words);
  void judge_size_line();

  Scanner& scanner_;
  const GridFormat& format_;
  RowReader& rows_;
  SkippedLines& skipped_;

  // These three are in the order of their lines.
  std::vector<HeldLine> words_above_size_line_;
  std::optional<SizeLine> size_line_;
  std::vector<HeldLine> words_;

  std::optional<Place> first_title_;
  std::optional<Place> row_above_gap_;
  bool has_adjacent_row_ = false;
  bool is_above_literal_ = false;
  Fault fault_for_note_ = Fault::kOther;
};

}  // namespace settle::text
