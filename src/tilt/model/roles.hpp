// What each symbol on a board means. The legend decides first. Otherwise '.' is empty, '+' a wall
// and '@' a hole. The rest depends on which letters the board has, so that boards from other
// puzzles can be pasted as they are:
//
//     notation       boxes            empty   walls   holes
//     kNoLetters     # 1              0
//     kOnlyLetterO   O                        # *
//     kColours       other letters            # *     O, which is a box if the legend names a hole
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "settle/tilt.hpp"

namespace settle::tilt {

/// In a target, this matches any box or none.
inline constexpr char kWildcard = '?';

enum class Notation { kNoLetters, kOnlyLetterO, kColours };

/// The notation of a board that shows these symbols.
Notation notation_of(std::string_view symbols, const Legend& legend);

/// Returns nothing if the symbol has no meaning in this notation.
std::optional<Role> role_of(char symbol, Notation notation, const Legend& legend);

/// Returns nothing if the legend does not name the symbol.
std::optional<Role> role_in_legend(char symbol, const Legend& legend);

/// Whether the symbol has a say in the notation. A letter that the legend has made a wall, a hole
/// or an empty cell does not.
bool counts_as_letter(char symbol, const Legend& legend);

/// The member of the legend that lists the symbols of this role.
std::string& symbols_for(Role role, Legend& legend);

/// All the symbols that the legend names.
std::string all_symbols(const Legend& legend);

/// Throws InputError unless a board under this legend can be written as text and read back.
void check_legend(const Legend& legend);

}  // namespace settle::tilt
