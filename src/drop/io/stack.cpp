// Reading the boards that start and end a drop game.
#include <utility>

#include "base/ascii.hpp"
#include "settle/drop.hpp"
#include "text/grid_reader.hpp"

namespace settle::drop {
namespace {

bool is_filled(char symbol) { return symbol == '#' || symbol == '1'; }

}  // namespace

Stack read_stack(Source source) {
  text::Scanner scanner(std::move(source));
  const text::Grid grid = text::read_grid(
      scanner, {.symbols = "10#.",
                .symbols_mend = "use 1 or # for a filled cell, and 0 or . for an empty one",
                .largest = {kMaxRows, kMaxColumns},
                .fault_of_row = [](std::string_view row) {
                  return std::string(all_are(row, is_filled) ? "this row is full, so it would have been cleared" : "");
                }});
  Stack stack{.name = scanner.name()};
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
