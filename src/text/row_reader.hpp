#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bits/symbol_grid.hpp"
#include "settle/size.hpp"
#include "text/scanner.hpp"
#include "text/sheet.hpp"

namespace settle::text {

/// What one kind of board may hold.
struct GridFormat {
  std::string symbols;
  /// The mend for a cell that is none of them.
  std::string symbols_mend;
  Fault symbols_fault = Fault::kOther;
  Size largest;
  /// Whether a symbol makes the board one with letters, above which no title is skipped.
  std::function<bool(char)> counts_as_letter = [](char) { return false; };
  /// Whether the board has letters whatever its own text holds, as the target of a start with
  /// letters does.
  bool lettered = false;
  /// Says what is wrong with a row, if anything.
  std::function<std::string(std::string_view)> fault_of_row{};
  /// The symbols of an empty cell. The first fills blank fields.
  std::string empties = ".0";
  /// Whether it may be a field as Tetris players keep them: rows of X, _ and piece letters, with
  /// comments, under a line that gives a height.
  bool player_field = false;
  /// Whether the board ends where another could start, and not only with the text.
  bool is_one_of_many = false;
  /// Whether its size line holds for the next board too, which may follow at once.
  bool is_first_of_pair = false;
  /// Those that the user has given a role. A word that starts with one is a row.
  std::string named_symbols{};
};

/// A board as it was spelled, before its symbols have a meaning.
struct Grid {
  /// Empty if the text has no rows.
  std::optional<bits::SymbolGrid> cells;
  /// Where each symbol of the palette was first seen.
  std::vector<Place> sightings;
  /// A player's height line.
  std::optional<std::uint64_t> height{};
  Place height_line{};
  /// The first line that was skipped as a title, unless a literal followed.
  std::optional<Place> title{};
  /// The first few titles and headings that were skipped.
  std::vector<std::string> headings{};
  /// Whether it came in a spreadsheet's fields, with no symbol for an empty cell.
  bool is_sheet_without_empties = false;
  /// Whether blank fields around it were left out.
  bool had_margin = false;
  /// Whether it is one of many, and only a bare row that a blank line has ended.
  bool is_row_before_blank_line = false;
};

constexpr bool opens_literal(int code) { return code == '{' || code == '[' || code == '('; }

/// Gathers rows, in any of their spellings, into a rectangle.
class RowReader {
 public:
  RowReader(Scanner& scanner, const GridFormat& format) : scanner_(scanner), format_(format) {}

  Grid& grid() { return grid_; }
  bool started() const { return rows_ != 0; }
  std::size_t rows() const { return rows_; }
  /// Whether any row had separators between its cells.
  bool spaced() const { return spaced_; }

  /// The fast path: takes lines for as long as they are bare rows of known symbols.
  void read_clean_lines(std::size_t most_rows);
  /// What stands before or between cells.
  struct Gap {
    std::size_t spaces = 0;
    std::size_t tabs = 0;
    /// Semicolons count too.
    std::size_t commas = 0;
  };
  /// Reads a line of rows with '/' between them. Returns false if it ends with a '/', and so goes
  /// on in the next.
  bool read_line(Gap indent);
  /// Takes a line that holds no cell. It may be a spreadsheet's row of blank fields.
  void take_blank_line(Gap gap);
  /// Blank rows above a heading belong to no board.
  void forget_blank_lines() { sheet_.clear(); }
  /// Reads a row that came as a string of its own.
  void read_text_row(const std::string& row, const Place& place);
  bool may_be_sheet() const { return !grid_.cells; }
  /// Call it after the last row.
  void finish();
  /// Reads {"#.", "##"}, or an array or a tuple of rows, which may be arrays or tuples of cells.
  void read_literal();
  /// Puts a row that was held back above the others.
  void prepend(const std::string& row, const Place& place);

 private:
  /// Reads cells up to one of the `closers`, which it leaves.
  void read_row(std::string_view closers, Gap margin);
  void finish_row(std::string_view closers, Gap margin, Spot start, Spot end);
  /// Spaces before or after a row may be empty cells.
  void suspect_edges(const Gap& margin, const Gap& tail, const Spot& start, const Spot& end);
  Gap skip_gap(std::string_view closers, Gap gap);
  bool skip_comment(const Gap& gap);
  void check_even(const std::vector<Gap>& gaps, const Spot& start);
  void flush_sheet();
  void suspect_spaces(const Spot& spot);
  void add_text_row(const std::string& row, bool on_top, const Place& place);
  bool spells_empty() const;
  void take_cell(int code);
  template <class Where>
  void add_row(const std::string& row, bool on_top, const Where& where);
  void read_literal_row();

  Scanner& scanner_;
  const GridFormat& format_;
  Grid grid_;
  std::string seen_;
  std::string row_;
  bool ended_in_comment_ = false;
  bool spaced_ = false;
  std::size_t rows_ = 0;
  std::vector<Gap> gaps_;
  /// Rows that wait until their blank fields can be judged.
  std::vector<SheetRow> sheet_;
  std::optional<Gap> first_margin_;
  /// The first spaces that could be meant for empty cells, if the board turns out to have no other
  /// symbol for those.
  std::optional<Place> suspect_spaces_;
};

}  // namespace settle::text
