// Between text and bit planes. A cell's code is the index of its symbol in a palette; plane p holds
// bit p of the codes.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "base/word.hpp"

namespace settle::bits {

/// Enough for every printable ASCII character.
inline constexpr std::size_t kMaxPlanes = 7;

/// Writes the codes of `text` to one row of each plane. Returns false, leaving the rows partly
/// written, if a symbol is not in the palette.
bool encode_symbols(std::string_view text, std::string_view palette, std::span<Word* const> planes);

/// Writes the symbols of `cells` codes to `text`.
void decode_symbols(std::span<const Word* const> planes, std::string_view palette,
                    std::size_t cells, char* text);

/// Sets the bits of `selected`, among the first `cells`, whose code is one of `codes`, and clears
/// the others.
void select_codes(std::span<const Word* const> planes, std::span<const std::size_t> codes,
                  std::size_t cells, Word* selected);

}  // namespace settle::bits
