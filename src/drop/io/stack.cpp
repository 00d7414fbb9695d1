// Reading the boards that start and end a drop game.
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "settle/drop.hpp"
#include "text/grid_reader.hpp"

namespace settle::drop {
namespace {

constexpr const char* kEmptyCells = ".0_";

bool is_filled(char symbol) { return !contains(kEmptyCells, symbol); }

/// Why a row cannot be part of a stack, or nothing if it can.
std::string fault_of_stack_row(std::string_view row) {
  return all_are(row, is_filled) ? "this row is full, so it would have been cleared" : "";
}

/// Whether the board is written as players write a field: in X or piece letters, and _.
bool is_in_player_notation(const text::Grid& grid) {
  return grid.cells && any_is(grid.cells->palette(),
                              [](char symbol) { return is_letter(symbol) || symbol == '_'; });
}

/// Deals with a number above the rows that is not their count. Players put the number of rows to
/// clear there, which is skipped. Above any other board it is a size, and wrong.
void check_height_line(const text::Scanner& scanner, const text::Grid& grid) {
  const std::size_t rows = grid.cells ? grid.cells->rows() : 0;
  if (!grid.height || *grid.height == rows) return;

  if (rows == 0 || !is_in_player_notation(grid)) {
    throw InputError(formatted("the size line says {}, but the board has {}",
                               counted(*grid.height, "row"), rows),
                     "correct the line or remove it; if it is a row, spell it like the others",
                     grid.height_line);
  }
  scanner.note(formatted("{}: skipped the height {} on line {}", escape(scanner.name()),
                         *grid.height, grid.height_line.line));
}

/// The text has the top row first, and a stack has the floor first and no empty rows on top.
std::vector<Row> rows_from_floor(const bits::SymbolGrid& cells) {
  std::vector<std::size_t> filled_codes;
  for (std::size_t code = 0; code < cells.palette().size(); ++code) {
    if (is_filled(cells.palette()[code])) filled_codes.push_back(code);
  }

  std::vector<Row> rows(cells.rows());
  for (std::size_t line = 0; line < rows.size(); ++line) {
    cells.select_row(line, filled_codes, &rows[rows.size() - 1 - line]);
  }
  while (!rows.empty() && rows.back() == 0) rows.pop_back();
  return rows;
}

}  // namespace

Stack read_stack(Source source) {
  text::Scanner scanner(std::move(source));
  const text::Grid grid = text::read_grid(
      scanner,
      {.symbols = "10#._XIOTLJSZQGxiotljszqg",
       .symbols_mend =
           "use 1, #, X or a piece's letter for a filled cell, and 0, . or _ for an empty one",
       .largest = {kMaxRows, kMaxColumns},
       .fault_of_row = fault_of_stack_row,
       .empties = kEmptyCells,
       .player_field = true});

  if (!grid.cells && grid.title) {
    throw InputError("there is text here, but no row",
                     "write rows such as ####..#### or XXXX__XXXX", *grid.title);
  }
  check_height_line(scanner, grid);

  if (!grid.cells) return {.name = scanner.name()};
  return {.columns = grid.cells->columns(),
          .rows = rows_from_floor(*grid.cells),
          .name = scanner.name()};
}

}  // namespace settle::drop
