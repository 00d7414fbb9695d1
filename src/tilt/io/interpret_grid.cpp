// The roles come from tilt/model/roles.hpp. What this adds is the errors and notes, with the place
// in the text where the symbol was first seen.
#include "tilt/io/interpret_grid.hpp"

#include <cassert>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "settle/error.hpp"
#include "tilt/model/ambiguity.hpp"
#include "tilt/model/board_data.hpp"
#include "tilt/model/roles.hpp"

namespace settle::tilt {
namespace {

/// Whether the board has this symbol, and the legend leaves its role to convention.
bool has_unnamed(const std::string& palette, char symbol, const Legend& legend) {
  return contains(palette, symbol) && !role_in_legend(symbol, legend);
}

/// Words that complete "a board ...".
const char* describe_notation(Notation notation) {
  if (notation == Notation::kNoLetters) return "without letters";
  if (notation == Notation::kOnlyLetterO) return "whose only letter is O";
  return "with letters";
}

[[noreturn]] void refuse_symbol(const text::Grid& grid, std::size_t code, const std::string& why) {
  const char symbol = grid.cells->palette()[code];
  throw InputError(quote(symbol) + ' ' + why, "correct the cell", grid.sightings[code],
                   {Fault::kSymbolWithoutRole, {std::string(1, symbol)}});
}

/// The role of each code of the grid's palette.
std::vector<Role> roles_of(const text::Grid& grid, Notation notation, const Legend& legend) {
  const std::string& palette = grid.cells->palette();
  std::vector<Role> roles;
  for (std::size_t code = 0; code < palette.size(); ++code) {
    const char symbol = palette[code];
    const std::optional<Role> role = role_of(symbol, notation, legend);
    if (!role) {
      refuse_symbol(grid, code,
                    formatted("means nothing on a board {}", describe_notation(notation)));
    }

    const bool is_unnamed_digit = is_digit(symbol) && !role_in_legend(symbol, legend);
    if (is_unnamed_digit && has_unnamed(palette, '#', legend)) {
      refuse_symbol(grid, code, "and '#' belong to different spellings of a board");
    }
    roles.push_back(*role);
  }
  return roles;
}

void refuse_ambiguity(const text::Grid& grid, const Legend& legend) {
  const std::string& palette = grid.cells->palette();
  const std::optional<Ambiguity> found = find_ambiguity(*grid.cells, palette, legend);
  if (!found) return;

  throw InputError(formatted("on this board {} could be {}", quote(found->symbol), found->readings),
                   "write + for a wall, @ for a hole and any letter but O for a box",
                   grid.sightings[palette.find(found->symbol)],
                   {Fault::kSymbolInDoubt, {found->usual_legend, found->other_legend}});
}

/// Other puzzles give these symbols other roles, so the note says how each was read.
void note_assumed_roles(const text::Scanner& scanner, const std::string& palette, Notation notation,
                        const Legend& legend) {
  std::string readings;
  const auto add = [&](char symbol, const std::string& reading) {
    if (!has_unnamed(palette, symbol, legend)) return;
    if (!readings.empty()) readings += " and ";
    readings += reading;
  };

  if (notation != Notation::kNoLetters) add('#', "# as a wall");
  if (role_of('O', notation, legend) == Role::kHole) add('O', "O as a hole");
  add('*', "'*' as a wall");
  for (const char letter : {'X', 'x', 'o'}) add(letter, quote(letter) + " as a box of that colour");

  if (readings.empty()) return;
  scanner.note(escape(scanner.name()) + " has letters, so it is read with " + readings,
               {Fault::kRolesAssumed});
}

}  // namespace

Board interpret_grid(text::Grid grid, const Legend& legend, const text::Scanner& scanner) {
  assert(grid.cells);
  const Notation notation = notation_of(grid.cells->palette(), legend);
  std::vector<Role> roles = roles_of(grid, notation, legend);

  refuse_ambiguity(grid, legend);
  note_assumed_roles(scanner, grid.cells->palette(), notation, legend);

  return make_board({.grid = std::move(*grid.cells),
                     .roles = std::move(roles),
                     .legend = legend,
                     .notation = notation});
}

Board interpret_target_grid(text::Grid grid, const Board& start) {
  assert(grid.cells);
  // A wildcard is stored as a box of one more colour. The solver knows it by its symbol.
  Legend legend = start.legend();
  if (has_unnamed(grid.cells->palette(), kWildcard, legend)) legend.box += kWildcard;

  const Notation notation = start.data().notation;
  std::vector<Role> roles = roles_of(grid, notation, legend);
  return make_board({.grid = std::move(*grid.cells),
                     .roles = std::move(roles),
                     .legend = std::move(legend),
                     .notation = notation});
}

}  // namespace settle::tilt
