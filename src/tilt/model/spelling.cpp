// Presses can turn a board that was clear into one whose text misleads. With / between rows:
//
//     start      press   in its own symbols                          respelled
//     ./1        U       1/.     The 1 would be a size line.         #/.
//     #G.O       R       #..O    Without the G, O would be a box.    +..@
//
// The cure is to use the symbols that mean the same on every board.
#include "tilt/model/spelling.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "base/ascii.hpp"
#include "text/title_words.hpp"
#include "tilt/model/ambiguity.hpp"
#include "tilt/model/roles.hpp"

namespace settle::tilt {
namespace {

/// The symbols of the palette that some cell shows.
std::string symbols_shown(const bits::SymbolGrid& grid) {
  std::string symbols;
  for (std::size_t code = 0; code < grid.palette().size(); ++code) {
    if (grid.holds(code)) symbols += grid.palette()[code];
  }
  return symbols;
}

bool any_below_first_row(const bits::SymbolGrid& grid, bool (*is_wanted)(int)) {
  for (std::size_t row = 1; row < grid.rows(); ++row) {
    if (any_is(grid.row_text(row), is_wanted)) return true;
  }
  return false;
}

/// Whether the first row is a word and holds all the letters, while the walls are '#'. The reader
/// would skip that row as a title, and take the walls for boxes.
bool first_row_looks_like_title(const BoardData& data) {
  const bool has_hash_walls = data.notation == Notation::kColours &&
                              contains(data.grid.palette(), '#') &&
                              !contains(data.legend.wall, '#');
  return has_hash_walls && word_likeness(data.grid.row_text(0)) == WordLikeness::kPlainly &&
         !any_below_first_row(data.grid, is_letter);
}

/// Whether the first row holds all the digits, and they give the number of rows below it.
bool first_row_looks_like_size(const bits::SymbolGrid& grid) {
  const std::size_t rows_below = grid.rows() - 1;
  return rows_below > 0 && contains(grid.palette(), '1') &&
         parse_natural(grid.row_text(0)) == rows_below && !any_below_first_row(grid, is_bit);
}

/// Whether each of `symbols` would be read with the role that it has.
bool keep_their_roles(std::string_view symbols, const BoardData& data, Notation notation) {
  return all_are(symbols, [&](char symbol) {
    const std::size_t code = data.grid.palette().find(symbol);
    return role_of(symbol, notation, data.legend) == data.roles[code];
  });
}

/// Gives the cells of a role the first of `choices` that has that role, if there is one.
void respell(BoardData& data, Role role, std::string_view choices, Notation notation) {
  for (const char choice : choices) {
    if (role_of(choice, notation, data.legend) != role) continue;

    for (const std::size_t code : data.codes_of(role)) data.grid.rename(code, choice);
    return;
  }
}

}  // namespace

void respell_if_misleading(BoardData& data) {
  if (first_row_looks_like_size(data.grid) && data.codes_of(Role::kBox).size() == 1) {
    respell(data, Role::kBox, "#", data.notation);
    respell(data, Role::kEmpty, ".", data.notation);
  }

  // Boxes that sink take their letters with them, which may change the notation that a reader sees.
  // Finding the symbols that are left takes a pass over the board, so other boards skip it.
  std::string symbols = data.grid.palette();
  Notation notation = data.notation;
  if (notation != Notation::kNoLetters && !data.codes_of(Role::kHole).empty()) {
    symbols = symbols_shown(data.grid);
    notation = notation_of(symbols, data.legend);
  }

  const bool reads_back = keep_their_roles(symbols, data, notation) &&
                          !first_row_looks_like_title(data) &&
                          !find_ambiguity(data.grid, symbols, data.legend);
  if (reads_back) return;

  // The legend may have given '+' or '@' another role. Its own symbols then serve.
  respell(data, Role::kWall, '+' + data.legend.wall, notation);
  respell(data, Role::kHole, '@' + data.legend.hole, notation);
}

}  // namespace settle::tilt
