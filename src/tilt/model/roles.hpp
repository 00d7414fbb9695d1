// What each symbol means, which depends on the letters that the board has.
#pragma once

#include <optional>
#include <string_view>

#include "settle/tilt.hpp"

namespace settle::tilt {

inline constexpr char kWildcard = '?';

enum class Family { kNoLetters, kOnlyLetterO, kColours };

std::optional<Role> role_in_legend(char symbol, const Legend& legend);

/// A letter that the legend has made a wall, hole or empty cell no longer counts as one.
bool counts_as_letter(char symbol, const Legend& legend);

Family family_of(std::string_view symbols, const Legend& legend);

/// Empty if the symbol means nothing on such a board.
std::optional<Role> role_of(char symbol, Family family, const Legend& legend);

std::string all_symbols(const Legend& legend);
/// Throws InputError unless a board under this legend can be written as text.
void check_legend(const Legend& legend);

}  // namespace settle::tilt
