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
  /// Whether the board has letters whatever its own text holds, as the target of a start with letters does.
  bool lettered = false;
  /// Says what is wrong with a row, if anything.
  std::function<std::string(std::string_view)> fault_of_row{};
};

/// A board as it was spelled, before its symbols have a meaning.
struct Grid {
  /// Empty if the text has no rows.
  std::optional<bits::SymbolGrid> cells;
  /// Where each symbol of the palette was first seen.
  std::vector<Place> sightings;
};

/// Gathers rows, in any of their spellings, into a rectangle.
class RowReader {
 public:
  RowReader(Scanner& scanner, const GridFormat& format) : scanner_(scanner), format_(format) {}

  Grid& grid() { return grid_; }
  bool started() const { return grid_.cells.has_value(); }
  /// Whether any row had separators between its cells.
  bool spaced() const { return spaced_; }

  /// The fast path: takes lines for as long as they are bare rows of known symbols.
  void read_clean_lines();
  /// Reads a line of rows with '/' between them.
  void read_line();
  /// Reads {"#.", "##"}, or an array of rows or of arrays of cells.
  void read_literal();
  /// Puts a row that was held back above the others.
  void prepend(const std::string& row, const Place& place);

 private:
  /// What stands between two cells.
  struct Gap {
    std::size_t spaces = 0;
    std::size_t delimiters = 0;
    std::size_t quotes = 0;
  };

  /// Reads cells up to one of the `closers`, which it leaves.
  void read_row(std::string_view closers);
  Gap skip_gap(std::string_view closers);
  void check_gap(const Gap& gap, const Gap& first_gap);
  void check_margin(const Gap& margin, bool has_comma);
  void take_cell(int code);
  template <class Where>
  void add_row(const std::string& row, bool on_top, const Where& where);
  void read_literal_row();

  Scanner& scanner_;
  const GridFormat& format_;
  Grid grid_;
  std::string seen_;
  std::string row_;
  bool spaced_ = false;
  std::optional<std::size_t> leading_commas_;
};

}  // namespace settle::text
