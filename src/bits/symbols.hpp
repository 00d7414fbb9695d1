// Converting one row between text and bit planes. A palette lists the symbols in use, and a cell's
// code is the index of its symbol in the palette. Plane p holds bit p of every cell's code. With
// the palette ".#+":
//
//     text      . # + # .
//     codes     0 1 2 1 0
//     plane 0   0 1 0 1 0
//     plane 1   0 0 1 0 0
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "base/word.hpp"

namespace settle::bits {

/// This many planes give a code to every ASCII character.
inline constexpr std::size_t kMaxPlanes = 7;

/// A word of ones if `code` has a 1 in this plane, and otherwise a word of zeros.
constexpr Word plane_fill(std::size_t code, std::size_t plane) {
  return ((code >> plane) & 1) != 0 ? ~Word{0} : 0;
}

/// Writes the codes of `text` to one row of each plane, with zeros past its end. Returns false,
/// leaving the rows partly written, if a symbol is not in the palette.
bool encode_symbols(std::string_view text, std::string_view palette, std::span<Word* const> planes);

/// Writes the symbols of the first `cells` codes to `text`.
void decode_symbols(std::span<const Word* const> planes, std::string_view palette,
                    std::size_t cells, char* text);

/// Sets the bits of `selected`, among the first `cells`, whose code is one of `codes`, and clears
/// the others.
void select_codes(std::span<const Word* const> planes, std::span<const std::size_t> codes,
                  std::size_t cells, Word* selected);

}  // namespace settle::bits
