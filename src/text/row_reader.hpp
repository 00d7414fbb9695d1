// Reading rows of cells, however they are spaced, into a rectangle.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "settle/error.hpp"
#include "text/grid.hpp"
#include "text/scanner.hpp"
#include "text/sheet.hpp"

namespace settle::text {

/// The separators that stand before, between or after the cells of a row.
struct Gap {
  std::size_t spaces = 0;
  std::size_t tabs = 0;
  /// Semicolons count as commas.
  std::size_t commas = 0;
};

/// How a row is written, which decides what ends it.
enum class RowForm {
  /// The row ends with its line, or at a '/'.
  kBare,
  /// The row is a string in a literal, and ends at the closing quote.
  kString,
  /// The row is a list of cells in a literal, and ends at the closing bracket.
  kList,
};

class RowReader {
 public:
  RowReader(Scanner& scanner, const GridFormat& format) : scanner_(scanner), format_(format) {}

  Grid& grid() { return grid_; }
  bool started() const { return rows_ != 0; }
  /// The number of rows so far, including a spreadsheet's rows that are not yet in the grid.
  std::size_t rows() const { return rows_; }
  /// The width of the grid, or 0 if it has no row yet.
  std::size_t columns() const { return grid_.cells ? grid_.cells->columns() : 0; }
  /// The symbols in the grid.
  std::string_view palette() const;
  /// Whether any row had separators between its cells.
  bool spaced() const { return spaced_; }
  /// Whether every row so far has been a spreadsheet's.
  bool may_be_sheet() const { return !grid_.cells; }

  /// The fast path. Takes lines for as long as each is exactly one row of symbols that have been
  /// seen before, until there are `most_rows` rows.
  void read_clean_lines(std::size_t most_rows);

  enum class LineEnd { kRow, kSlash };
  /// Reads a line of rows with '/' between them, but not its line end. Returns what came last.
  LineEnd read_line(Gap indent);
  /// Reads one row, but not the character that ends it, and returns the number of its cells.
  /// `margin` is what the caller has already skipped before it.
  std::size_t read_row(RowForm form, Gap margin);

  /// Takes a line that holds no cell. It may be a spreadsheet's row of blank fields.
  void take_blank_line(Gap gap);
  /// Drops the blank lines taken so far. Those above a heading belong to no board.
  void forget_blank_lines() { sheet_.clear(); }

  /// These add a row that does not come from the scanner, below or above the others.
  void append(const std::string& row, const Place& place);
  void prepend(const std::string& row, const Place& place);

  /// Call this after the last row from the scanner. Throws InputError if blank fields or spaces
  /// could mean two things.
  void finish();

 private:
  enum class Side { kTop, kBottom };

  /// What surrounds the cells of the row in `row_`.
  struct RowEdges {
    Gap margin;
    Gap tail;
    Spot start;
    Spot end;
  };

  Gap skip_gap(RowForm form, Gap gap);
  bool at_comment(const Gap& gap);
  void take_cell(int code);
  void finish_row(RowForm form, const RowEdges& edges);

  bool is_sheet_row(const RowEdges& edges, bool has_commas) const;
  void hold_sheet_row(const RowEdges& edges, bool has_commas);
  void flush_sheet();

  void check_even_gaps(const Spot& start);
  /// Whether some cell so far has had a symbol for an empty cell.
  bool spells_empty() const;
  void suspect_spaces(const Spot& spot);
  void suspect_edges(const RowEdges& edges);

  void check_symbols(const std::string& row, const Place& place);
  /// `where()` gives the row's Place. It is called only for an error, since a Place is costly.
  template <class Where>
  void add_row(const std::string& row, Side side, const Where& where);

  Scanner& scanner_;
  const GridFormat& format_;
  Grid grid_;
  std::size_t rows_ = 0;
  /// The symbols seen so far, in the order of `grid_.sightings`.
  std::string seen_;
  bool spaced_ = false;

  /// The cells of the row being read, and the gap between each and the next.
  std::string row_;
  std::vector<Gap> gaps_;
  bool ended_in_comment_ = false;

  /// A spreadsheet's rows wait here until their blank fields can be judged.
  std::vector<SheetRow> sheet_;
  /// What stood before the first row.
  std::optional<Gap> first_margin_;
  /// The first spaces that could be meant for empty cells. They are refused if the board turns out
  /// to have no other symbol for those.
  std::optional<Place> suspect_spaces_;
};

}  // namespace settle::text
