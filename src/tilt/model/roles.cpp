// The table in roles.hpp as code, and the checks on a legend.
#include "tilt/model/roles.hpp"

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "settle/error.hpp"

namespace settle::tilt {
namespace {

std::optional<Role> role_without_letters(char symbol) {
  if (symbol == '#' || symbol == '1') return Role::kBox;
  if (symbol == '0') return Role::kEmpty;
  return std::nullopt;
}

std::optional<Role> role_beside_letter_o(char symbol) {
  if (symbol == '#' || symbol == '*') return Role::kWall;
  if (symbol == 'O') return Role::kBox;
  return std::nullopt;
}

std::optional<Role> role_beside_colours(char symbol, const Legend& legend) {
  if (symbol == '#' || symbol == '*') return Role::kWall;
  if (symbol == 'O' && legend.hole.empty()) return Role::kHole;
  if (is_letter(symbol)) return Role::kBox;
  return std::nullopt;
}

/// A cell must be visible, and must not be one of the marks that separate or enclose rows.
bool can_spell_cell(char symbol) {
  const bool is_visible_ascii = symbol > ' ' && symbol <= '~';
  return is_visible_ascii && !contains(",;/\"'`", symbol);
}

}  // namespace

Notation notation_of(std::string_view symbols, const Legend& legend) {
  Notation notation = Notation::kNoLetters;
  for (const char symbol : symbols) {
    if (!counts_as_letter(symbol, legend)) continue;
    if (symbol != 'O') return Notation::kColours;
    notation = Notation::kOnlyLetterO;
  }
  return notation;
}

std::optional<Role> role_of(char symbol, Notation notation, const Legend& legend) {
  if (const std::optional<Role> role = role_in_legend(symbol, legend)) return role;

  if (symbol == '.') return Role::kEmpty;
  if (symbol == '+') return Role::kWall;
  if (symbol == '@') return Role::kHole;

  if (notation == Notation::kNoLetters) return role_without_letters(symbol);
  if (notation == Notation::kOnlyLetterO) return role_beside_letter_o(symbol);
  return role_beside_colours(symbol, legend);
}

std::optional<Role> role_in_legend(char symbol, const Legend& legend) {
  if (contains(legend.box, symbol)) return Role::kBox;
  if (contains(legend.wall, symbol)) return Role::kWall;
  if (contains(legend.hole, symbol)) return Role::kHole;
  if (contains(legend.empty, symbol)) return Role::kEmpty;
  return std::nullopt;
}

bool counts_as_letter(char symbol, const Legend& legend) {
  if (!is_letter(symbol)) return false;
  const std::optional<Role> role = role_in_legend(symbol, legend);
  return !role || role == Role::kBox;
}

std::string& symbols_for(Role role, Legend& legend) {
  if (role == Role::kBox) return legend.box;
  if (role == Role::kWall) return legend.wall;
  if (role == Role::kHole) return legend.hole;
  return legend.empty;
}

std::string all_symbols(const Legend& legend) {
  return legend.box + legend.wall + legend.hole + legend.empty;
}

void check_legend(const Legend& legend) {
  const std::string symbols = all_symbols(legend);
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    const char symbol = symbols[i];
    if (!can_spell_cell(symbol)) {
      throw InputError("the legend cannot use " + quote(symbol),
                       "choose printable ASCII other than , ; / and quotes");
    }
    if (symbols.find(symbol) != i) throw InputError("the legend names " + quote(symbol) + " twice");
  }

  if (legend.empty.empty() && contains(symbols, '.')) {
    throw InputError("the legend leaves no symbol for an empty cell", "add one, as in empty=_");
  }
}

}  // namespace settle::tilt
