// Making a board from a list of cells, each with its role and symbol, rather than from text.
#include <algorithm>
#include <cassert>
#include <string>
#include <utility>
#include <vector>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "settle/error.hpp"
#include "settle/tilt.hpp"
#include "tilt/model/board_data.hpp"
#include "tilt/model/roles.hpp"

namespace settle::tilt {
namespace {

/// The different symbols of some cells, in order of appearance, and the role of each.
struct SymbolRoles {
  std::string symbols;
  std::vector<Role> roles;
};

void check_cells_fill(Size size, std::size_t cells) {
  if (std::min(size.rows, size.columns) == 0 || std::max(size.rows, size.columns) > kMaxSide) {
    throw InputError(formatted("a board has 1 to {} rows and columns", kMaxSide));
  }
  if (cells != size.rows * size.columns) {
    throw InputError(formatted("a {}x{} board cannot be made of {}", size.rows, size.columns,
                               counted(cells, "cell")));
  }
}

char usual_symbol(Role role) {
  if (role == Role::kBox) return '#';
  if (role == Role::kWall) return '+';
  if (role == Role::kHole) return '@';
  return '.';
}

SymbolRoles symbol_roles_of(const std::vector<Cell>& cells) {
  SymbolRoles found;
  for (const Cell& cell : cells) {
    const std::size_t code = found.symbols.find(cell.symbol);
    if (code == std::string::npos) {
      found.symbols += cell.symbol;
      found.roles.push_back(cell.role);
    } else if (found.roles[code] != cell.role) {
      throw InputError(quote(cell.symbol) + " has two roles");
    }
  }
  return found;
}

/// Whether the symbols have these roles without a legend.
bool are_conventional(const SymbolRoles& used) {
  // The reader refuses a plain '#' beside 0 or 1.
  if (contains(used.symbols, '#') && any_is(used.symbols, is_bit)) return false;

  const Notation notation = notation_of(used.symbols, {});
  for (std::size_t code = 0; code < used.symbols.size(); ++code) {
    if (role_of(used.symbols[code], notation, {}) != used.roles[code]) return false;
  }
  return true;
}

/// A legend that names every symbol, or an empty one if none is needed.
Legend legend_needed(const SymbolRoles& used) {
  Legend legend;
  if (are_conventional(used)) return legend;

  for (std::size_t code = 0; code < used.symbols.size(); ++code) {
    symbols_for(used.roles[code], legend) += used.symbols[code];
  }
  check_legend(legend);
  return legend;
}

bits::SymbolGrid grid_of_cells(Size size, const std::vector<Cell>& cells,
                               const std::string& palette) {
  bits::SymbolGrid grid(size.columns);
  for (const char symbol : palette) grid.add_symbol(symbol);

  std::string text(size.columns, '.');
  for (std::size_t row = 0; row < size.rows; ++row) {
    for (std::size_t column = 0; column < size.columns; ++column) {
      text[column] = cells[row * size.columns + column].symbol;
    }
    grid.append_row(text);
  }
  assert(grid.rows() == size.rows);
  return grid;
}

}  // namespace

Board Board::from_cells(Size size, std::vector<Cell> cells) {
  check_cells_fill(size, cells.size());
  for (Cell& cell : cells) {
    if (cell.symbol == '.') cell.symbol = usual_symbol(cell.role);
  }

  const SymbolRoles used = symbol_roles_of(cells);
  const Legend legend = legend_needed(used);
  return make_board({.grid = grid_of_cells(size, cells, used.symbols),
                     .roles = used.roles,
                     .legend = legend,
                     .notation = notation_of(used.symbols, legend)});
}

}  // namespace settle::tilt
