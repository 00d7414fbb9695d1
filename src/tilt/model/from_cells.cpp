#include <algorithm>
#include <array>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "settle/error.hpp"
#include "tilt/model/board_data.hpp"

namespace settle::tilt {
namespace {

/// Empty if the symbols have these roles by convention.
Legend legend_needed(const std::string& palette, const std::vector<Role>& roles) {
  Legend legend;
  const std::array by_role{&legend.empty, &legend.box, &legend.wall, &legend.hole};
  const Family family = family_of(palette, {});
  bool is_usual = !contains(palette, '#') || !any_is(palette, is_bit);
  for (std::size_t code = 0; code < palette.size(); ++code) {
    is_usual = is_usual && role_of(palette[code], family, {}) == roles[code];
    *by_role[static_cast<std::size_t>(roles[code])] += palette[code];
  }
  if (is_usual) return {};
  check_legend(legend);
  return legend;
}

}  // namespace

Board Board::from_cells(Size size, std::vector<Cell> cells) {
  if (std::min(size.rows, size.columns) == 0 || std::max(size.rows, size.columns) > kMaxSide) {
    throw InputError(formatted("a board has 1 to {} rows and columns", kMaxSide));
  }
  if (cells.size() != size.rows * size.columns) {
    throw InputError(formatted("a {}x{} board cannot be made of {}", size.rows, size.columns,
                               counted(cells.size(), "cell")));
  }

  std::string palette;
  std::vector<Role> roles;
  for (Cell& cell : cells) {
    if (cell.symbol == '.') cell.symbol = ".#+@"[static_cast<std::size_t>(cell.role)];
    if (!contains(palette, cell.symbol)) {
      palette += cell.symbol;
      roles.push_back(cell.role);
    }
    if (roles[palette.find(cell.symbol)] != cell.role) {
      throw InputError(quote(cell.symbol) + " has two roles");
    }
  }
  const Legend legend = legend_needed(palette, roles);

  bits::SymbolGrid grid(size.columns);
  for (const char symbol : palette) grid.add_symbol(symbol);
  std::string text(size.columns, '.');
  for (std::size_t row = 0; row < size.rows; ++row) {
    for (std::size_t column = 0; column < size.columns; ++column) {
      text[column] = cells[row * size.columns + column].symbol;
    }
    grid.append_row(text);
  }
  return make_board({std::move(grid), std::move(roles), legend, family_of(palette, legend)});
}

}  // namespace settle::tilt
