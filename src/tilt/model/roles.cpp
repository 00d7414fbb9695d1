#include "tilt/model/roles.hpp"

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "settle/error.hpp"

namespace settle::tilt {

std::optional<Role> role_in_legend(char symbol, const Legend& legend) {
  if (contains(legend.box, symbol)) return Role::kBox;
  if (contains(legend.wall, symbol)) return Role::kWall;
  if (contains(legend.hole, symbol)) return Role::kHole;
  if (contains(legend.empty, symbol)) return Role::kEmpty;
  return std::nullopt;
}

bool counts_as_letter(char symbol, const Legend& legend) {
  return is_letter(symbol) && role_in_legend(symbol, legend).value_or(Role::kBox) == Role::kBox;
}

Family family_of(std::string_view symbols, const Legend& legend) {
  Family family = Family::kNoLetters;
  for (const char symbol : symbols) {
    if (!counts_as_letter(symbol, legend)) continue;
    if (symbol != 'O') return Family::kColours;
    family = Family::kOnlyLetterO;
  }
  return family;
}

std::optional<Role> role_of(char symbol, Family family, const Legend& legend) {
  if (const auto role = role_in_legend(symbol, legend)) return role;
  if (symbol == '.') return Role::kEmpty;
  if (symbol == '+') return Role::kWall;
  if (symbol == '@') return Role::kHole;
  if (family == Family::kNoLetters) {
    if (symbol == '#' || symbol == '1') return Role::kBox;
    return symbol == '0' ? std::optional(Role::kEmpty) : std::nullopt;
  }
  if (symbol == '#' || symbol == '*') return Role::kWall;
  if (symbol == 'O') {
    return family == Family::kColours && legend.hole.empty() ? Role::kHole : Role::kBox;
  }
  return family == Family::kColours && is_letter(symbol) ? std::optional(Role::kBox) : std::nullopt;
}

std::string all_symbols(const Legend& legend) {
  return legend.box + legend.wall + legend.hole + legend.empty;
}

void check_legend(const Legend& legend) {
  const std::string symbols = all_symbols(legend);
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    const char symbol = symbols[i];
    if (symbol <= ' ' || symbol > '~' || contains(",;/\"'`", symbol)) {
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
