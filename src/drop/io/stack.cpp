// Reading the boards that start and end a drop game.
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "settle/drop.hpp"
#include "text/grid_reader.hpp"

namespace settle::drop {
namespace {

bool is_filled(char symbol) { return !contains("0._", symbol); }

}  // namespace

Stack read_stack(Source source) {
  text::Scanner scanner(std::move(source));
  const text::Grid grid = text::read_grid(
      scanner,
      {.symbols = "10#._XIOTLJSZQGxiotljszqg",
       .symbols_mend =
           "use 1, #, X or a piece's letter for a filled cell, and 0, . or _ for an empty one",
       .largest = {kMaxRows, kMaxColumns},
       .fault_of_row =
           [](std::string_view row) {
             return std::string(
                 all_are(row, is_filled) ? "this row is full, so it would have been cleared" : "");
           },
       .empties = ".0_",
       .player_field = true});
  Stack stack{.name = scanner.name()};
  const std::size_t rows = grid.cells ? grid.cells->rows() : 0;
  if (!grid.cells && grid.title) {
    throw InputError("there is text here, but no row",
                     "write rows such as ####..#### or XXXX__XXXX", *grid.title);
  }
  if (grid.height.value_or(rows) != rows) {
    // Above the rows that players write it is the number of rows to clear. Above others it is a
    // size, and wrong.
    if (rows == 0 || !any_is(grid.cells->palette(),
                             [](char symbol) { return is_letter(symbol) || symbol == '_'; })) {
      throw InputError(formatted("the size line says {}, but the board has {}",
                                 counted(*grid.height, "row"), rows),
                       "correct the line or remove it; if it is a row, spell it like the others",
                       grid.height_line);
    }
    scanner.note(formatted("{}: skipped the height {} on line {}", escape(scanner.name()),
                           *grid.height, grid.height_line.line));
  }
  if (!grid.cells) return stack;
  std::vector<std::size_t> filled;
  for (std::size_t code = 0; code < grid.cells->palette().size(); ++code) {
    if (is_filled(grid.cells->palette()[code])) filled.push_back(code);
  }
  stack.columns = grid.cells->columns();
  stack.rows.resize(grid.cells->rows());
  for (std::size_t row = 0; row < stack.rows.size(); ++row) {
    grid.cells->select_row(row, filled, &stack.rows[stack.rows.size() - 1 - row]);
  }
  while (!stack.rows.empty() && stack.rows.back() == 0) stack.rows.pop_back();
  return stack;
}

}  // namespace settle::drop
