#include "tilt/model/spelling.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "text/title_words.hpp"
#include "tilt/model/doubts.hpp"

namespace settle::tilt {
namespace {

std::string row_of(const BoardData& data, std::size_t index) {
  std::string row(data.grid.columns(), ' ');
  data.grid.spell_row(index, data.grid.palette(), row.data());
  return row;
}

std::string present_symbols(const BoardData& data) {
  std::string symbols;
  for (std::size_t code = 0; code < data.roles.size(); ++code) {
    if (data.grid.holds_any({&code, 1})) symbols += data.grid.palette()[code];
  }
  return symbols;
}

/// Whether a reader might take the first row for a title, as it does a word above a board whose
/// boxes are '#'.
bool could_pass_for_titled(const BoardData& data) {
  if (data.family != Family::kColours || !contains(data.grid.palette(), '#') ||
      contains(data.legend.wall, '#') || word_likeness(row_of(data, 0)) != WordLikeness::kPlainly) {
    return false;
  }
  for (std::size_t row = 1; row < data.grid.rows(); ++row) {
    if (any_is(row_of(data, row), is_letter)) return false;
  }
  return true;
}

/// Whether the only digits are the first row, and they give the number of rows below.
bool could_pass_for_sized(const BoardData& data) {
  if (!contains(data.grid.palette(), '1') ||
      parse_natural(row_of(data, 0)) != data.grid.rows() - 1) {
    return false;
  }
  for (std::size_t row = 1; row < data.grid.rows(); ++row) {
    if (any_is(row_of(data, row), is_bit)) return false;
  }
  return data.grid.rows() > 1;
}

/// Gives the cells of a role the first of `choices` that means the same.
void respell(BoardData& data, Role role, std::string_view choices, Family family) {
  const auto* choice = std::find_if(choices.begin(), choices.end(), [&](char symbol) {
    return role_of(symbol, family, data.legend) == role;
  });
  if (choice == choices.end()) return;
  for (const std::size_t code : data.codes_of(role)) data.grid.rename(code, *choice);
}

}  // namespace

void respell_if_misleading(BoardData& data) {
  if (could_pass_for_sized(data) && data.codes_of(Role::kBox).size() == 1) {
    respell(data, Role::kBox, "#", data.family);
    respell(data, Role::kEmpty, ".", data.family);
  }
  // Boxes that sink take their letters along, and the symbols that are left may then mean something
  // else.
  const bool may_lose_letters =
      data.family != Family::kNoLetters && !data.codes_of(Role::kHole).empty();
  const std::string symbols = may_lose_letters ? present_symbols(data) : data.grid.palette();
  const Family family = may_lose_letters ? family_of(symbols, data.legend) : data.family;
  const auto keeps_role = [&](char symbol) {
    return role_of(symbol, family, data.legend) == data.roles[data.grid.palette().find(symbol)];
  };
  if (all_are(symbols, keeps_role) && !could_pass_for_titled(data) &&
      !find_doubt(data.grid, symbols, data.legend)) {
    return;
  }
  respell(data, Role::kWall, '+' + data.legend.wall, family);
  respell(data, Role::kHole, '@' + data.legend.hole, family);
}

}  // namespace settle::tilt
