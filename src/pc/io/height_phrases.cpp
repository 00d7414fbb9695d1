// The words with which players speak of the rows to clear.
#include "pc/io/height_phrases.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "base/ascii.hpp"
#include "settle/pc.hpp"

namespace settle::pc {
namespace {

constexpr std::array<std::string_view, 8> kNumberWords{"ONE",  "TWO", "THREE", "FOUR",
                                                       "FIVE", "SIX", "SEVEN", "EIGHT"};
constexpr std::array<std::string_view, 7> kHeightLabels{"LINE", "LINES", "ROWS", "HEIGHT",
                                                        "H",    "CLEAR", "C"};
constexpr std::array<std::string_view, 8> kRowUnits{"L",   "LINE", "LINES", "LINER",
                                                    "ROW", "ROWS", "HIGH",  "TALL"};
/// "Line" and "row" in Japanese and Korean, which may run a unit together with the next word.
constexpr std::array<std::string_view, 4> kRowUnitPrefixes{"ライン", "段", "줄", "라인"};

enum class SymbolKind { kDigit, kLetter, kOther };

/// Every byte past ASCII counts as a letter.
SymbolKind symbol_kind(char symbol) {
  constexpr unsigned char kLastAscii = 0x7F;
  if (is_digit(symbol)) return SymbolKind::kDigit;
  if (is_letter(symbol) || static_cast<unsigned char>(symbol) > kLastAscii) {
    return SymbolKind::kLetter;
  }
  return SymbolKind::kOther;
}

/// The runs of digits and the runs of letters, in capitals: "my 2L-setup" gives MY, 2, L and SETUP.
std::vector<std::string> numbers_and_words(std::string_view text) {
  std::vector<std::string> words;
  SymbolKind previous = SymbolKind::kOther;
  for (const char symbol : text) {
    const SymbolKind kind = symbol_kind(symbol);
    if (kind != SymbolKind::kOther) {
      if (kind != previous) words.emplace_back();
      words.back() += to_upper(symbol);
    }
    previous = kind;
  }
  return words;
}

bool is_height_label(const std::string& word) {
  return std::find(kHeightLabels.begin(), kHeightLabels.end(), word) != kHeightLabels.end();
}

}  // namespace

std::optional<std::size_t> as_height(const std::string& word) {
  for (std::size_t index = 0; index < kNumberWords.size(); ++index) {
    if (word == kNumberWords[index]) return index + 1;
  }

  const std::uint64_t number = parse_natural(word).value_or(0);
  if (number == 0 || number > kMaxLines) return std::nullopt;
  return static_cast<std::size_t>(number);
}

bool is_unit_of_rows(const std::string& word) {
  if (std::find(kRowUnits.begin(), kRowUnits.end(), word) != kRowUnits.end()) return true;
  return std::any_of(kRowUnitPrefixes.begin(), kRowUnitPrefixes.end(),
                     [&](std::string_view unit) { return word.starts_with(unit); });
}

std::optional<std::size_t> height_spoken_of(std::string_view text) {
  const std::vector<std::string> words = numbers_and_words(text);
  for (std::size_t index = 0; index + 1 < words.size(); ++index) {
    const std::string& word = words[index];
    const std::string& next = words[index + 1];
    if (as_height(word) && is_unit_of_rows(next)) return as_height(word);
    if (is_height_label(word) && as_height(next)) return as_height(next);
  }
  return std::nullopt;
}

}  // namespace settle::pc
