#include "bits/symbols.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "bits/match.hpp"

namespace settle::bits {
namespace {

/// Returns the cells of the 64 at `text` that are in the palette.
template <class Cpu, std::size_t Planes>
SETTLE_KERNEL Word encode_block(const char* text, std::string_view palette,
                                std::array<Word, Planes>& codes) {
  Word known = 0;
#pragma GCC unroll 4
  for (std::size_t code = 0; code < std::size_t{1} << Planes; ++code) {
    if (code >= palette.size()) break;
    const Word matches = match(Cpu{}, text, palette[code]);
    known |= matches;
    for (std::size_t plane = 0; plane < Planes; ++plane) {
      codes[plane] |= (code >> plane & 1) != 0 ? matches : 0;
    }
  }
  return known;
}

/// `planes` may be fewer than `Planes`.
template <class Cpu, std::size_t Planes>
SETTLE_KERNEL bool encode(std::string_view text, std::string_view symbols,
                          std::span<Word* const> planes) {
  // A copy that no store to the planes can alias, so the symbols stay in registers.
  std::array<char, std::size_t{1} << Planes> own_symbols{};
  const std::string_view palette(own_symbols.data(),
                                 symbols.copy(own_symbols.data(), own_symbols.size()));
  const auto encode_word = [&](const char* block, std::size_t word) SETTLE_KERNEL_LAMBDA {
    std::array<Word, Planes> codes{};
    const Word known = encode_block<Cpu>(block, palette, codes);
    for (std::size_t plane = 0; plane < Planes && plane < planes.size(); ++plane) {
      planes[plane][word] = codes[plane];
    }
    return known == ~Word{0};
  };
  const std::size_t whole_words = text.size() / 64;
  for (std::size_t word = 0; word < whole_words; ++word) {
    if (!encode_word(text.data() + 64 * word, word)) return false;
  }
  if (text.size() % 64 == 0) return true;
  std::array<char, 64> tail{};
  tail.fill(palette[0]);
  text.copy(tail.data(), tail.size(), 64 * whole_words);
  return encode_word(tail.data(), whole_words);
}

/// Bit i of `byte` becomes the low bit of byte i.
Word spread(Word byte) {
  constexpr Word kOnes = 0x0101010101010101;
  return (((byte * kOnes & 0x8040201008040201) + 0x7F * kOnes) >> 7) & kOnes;
}

}  // namespace

bool encode_symbols(std::string_view text, std::string_view palette,
                    std::span<Word* const> planes) {
  if (palette.empty()) return text.empty();
  return on_chosen_cpu([&](auto cpu) SETTLE_KERNEL_LAMBDA {
    if (planes.size() == 1) return encode<decltype(cpu), 1>(text, palette, planes);
    if (planes.size() == 2) return encode<decltype(cpu), 2>(text, palette, planes);
    return encode<decltype(cpu), kMaxPlanes>(text, palette, planes);
  });
}

void decode_symbols(std::span<const Word* const> planes, std::string_view palette,
                    std::size_t cells, char* text) {
  for (std::size_t first = 0; first < cells; first += 8) {
    Word codes = 0;
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
      codes |= spread(planes[plane][first / 64] >> first % 64 & 0xFF) << plane;
    }
    const std::size_t end = std::min(cells, first + 8);
    for (std::size_t cell = first; cell < end; ++cell, codes >>= 8) {
      text[cell] = palette[codes & 0xFF];
    }
  }
}

void select_codes(std::span<const Word* const> planes, std::span<const std::size_t> codes,
                  std::size_t cells, Word* selected) {
  const std::size_t words = words_for(cells);
  std::fill_n(selected, words, 0);
  for (const std::size_t code : codes) {
    constexpr std::size_t kBlock = 64;
    std::array<Word, kBlock>
        matches;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled block by block.
    for (std::size_t first = 0; first < words; first += kBlock) {
      const std::size_t count = std::min(kBlock, words - first);
      std::fill_n(matches.begin(), count, ~Word{0});
      for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        const Word flip = (code >> plane & 1) != 0 ? 0 : ~Word{0};
        for (std::size_t i = 0; i < count; ++i) matches[i] &= planes[plane][first + i] ^ flip;
      }
      for (std::size_t i = 0; i < count; ++i) selected[first + i] |= matches[i];
    }
  }
  selected[words - 1] &= low_bits(cells - 64 * (words - 1));
}

}  // namespace settle::bits
