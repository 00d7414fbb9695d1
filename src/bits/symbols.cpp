// Encoding compares 64 characters at a time with each symbol of the palette, and ORs the matches
// into the planes in which that symbol's code has a 1. Decoding rebuilds eight codes at a time, as
// the bytes of one word.
#include "bits/symbols.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

#include "bits/byte_tricks.hpp"
#include "bits/cpu.hpp"
#include "bits/match.hpp"

namespace settle::bits {
namespace {

/// Encodes the 64 characters at `text` into one word of each plane, which must start as zero.
/// Returns a mask of the characters that are in the palette.
template <class Cpu, std::size_t Planes>
SETTLE_KERNEL Word encode_block(const char* text, std::string_view palette,
                                std::array<Word, Planes>& plane_words) {
  constexpr std::size_t kCodes = std::size_t{1} << Planes;
  Word known = 0;
  // The bound is a constant so that the loop unrolls completely for one or two planes.
#pragma GCC unroll 4
  for (std::size_t code = 0; code < kCodes; ++code) {
    if (code >= palette.size()) break;

    const Word matches = match(Cpu{}, text, palette[code]);
    known |= matches;
    for (std::size_t plane = 0; plane < Planes; ++plane) {
      const bool has_bit = ((code >> plane) & 1) != 0;
      plane_words[plane] |= has_bit ? matches : 0;
    }
  }
  return known;
}

/// Does the work of encode_symbols, for at most `Planes` planes.
template <class Cpu, std::size_t Planes>
SETTLE_KERNEL bool encode_row(std::string_view text, std::string_view symbols,
                              std::span<Word* const> planes) {
  // No store to the planes can alias a local copy of the palette, so it stays in registers.
  std::array<char, std::size_t{1} << Planes> copy{};
  const std::size_t symbol_count = symbols.copy(copy.data(), copy.size());
  const std::string_view palette(copy.data(), symbol_count);

  const auto encode_word = [&](const char* block, std::size_t word) SETTLE_KERNEL_LAMBDA {
    std::array<Word, Planes> plane_words{};
    const Word known = encode_block<Cpu>(block, palette, plane_words);
    for (std::size_t plane = 0; plane < Planes && plane < planes.size(); ++plane) {
      planes[plane][word] = plane_words[plane];
    }
    return known == ~Word{0};
  };

  const std::size_t whole_words = text.size() / 64;
  for (std::size_t word = 0; word < whole_words; ++word) {
    const bool is_known = encode_word(text.data() + 64 * word, word);
    if (!is_known) return false;
  }
  if (text.size() % 64 == 0) return true;

  // The last block is padded with the symbol of code 0, which leaves zeros in every plane.
  std::array<char, 64> tail{};
  tail.fill(palette[0]);
  text.copy(tail.data(), tail.size(), 64 * whole_words);
  return encode_word(tail.data(), whole_words);
}

}  // namespace

bool encode_symbols(std::string_view text, std::string_view palette,
                    std::span<Word* const> planes) {
  assert(!planes.empty() && planes.size() <= kMaxPlanes);
  assert(palette.size() <= std::size_t{1} << planes.size());
  if (palette.empty()) return text.empty();

  // Most boards have at most four symbols, so one and two planes get kernels of their own.
  return on_chosen_cpu([&](auto cpu) SETTLE_KERNEL_LAMBDA {
    if (planes.size() == 1) return encode_row<decltype(cpu), 1>(text, palette, planes);
    if (planes.size() == 2) return encode_row<decltype(cpu), 2>(text, palette, planes);
    return encode_row<decltype(cpu), kMaxPlanes>(text, palette, planes);
  });
}

void decode_symbols(std::span<const Word* const> planes, std::string_view palette,
                    std::size_t cells, char* text) {
  assert(planes.size() <= kMaxPlanes);

  for (std::size_t first = 0; first < cells; first += 8) {
    // Byte i of `codes` becomes the code of the cell `first + i`.
    Word codes = 0;
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
      const auto eight_bits = static_cast<std::uint8_t>(planes[plane][first / 64] >> (first % 64));
      codes |= spread_over_bytes(eight_bits) << plane;
    }

    const std::size_t end = std::min(cells, first + 8);
    for (std::size_t cell = first; cell < end; ++cell) {
      const auto code = static_cast<std::uint8_t>(codes);
      assert(code < palette.size());
      text[cell] = palette[code];
      codes >>= 8;
    }
  }
}

void select_codes(std::span<const Word* const> planes, std::span<const std::size_t> codes,
                  std::size_t cells, Word* selected) {
  assert(cells > 0);
  const std::size_t words = words_for(cells);
  std::fill_n(selected, words, 0);

  // A cell has a code if it agrees with that code in every plane. The row is taken in chunks, so
  // that the innermost loops run along words and can be vectorised.
  for (const std::size_t code : codes) {
    constexpr std::size_t kChunkWords = 64;
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): it is filled before it is read.
    std::array<Word, kChunkWords> matches;
    for (std::size_t first = 0; first < words; first += kChunkWords) {
      const std::size_t count = std::min(kChunkWords, words - first);
      std::fill_n(matches.begin(), count, ~Word{0});
      for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        const Word unwanted = ~plane_fill(code, plane);
        for (std::size_t i = 0; i < count; ++i) matches[i] &= planes[plane][first + i] ^ unwanted;
      }
      for (std::size_t i = 0; i < count; ++i) selected[first + i] |= matches[i];
    }
  }

  // The padding past the last cell looks like code 0.
  selected[words - 1] &= low_bits(cells - 64 * (words - 1));
}

}  // namespace settle::bits
